package decide

import (
	"errors"
	"math"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// A question must change the line's calories by this share, and by this many.
	leastShareAtStake    = 0.25
	leastCaloriesAtStake = 40
	// costPerFold is the extra cost that makes a candidate e times less likely.
	costPerFold = 0.35
	// leastAgreement is the share of the likely readings that must come to about
	// the calories of the best for it to be logged.
	leastAgreement = 0.4
	// mostMissedCost is how much of a name may be unexplained: less than a food.
	mostMissedCost = 2.5
)

// parts gives each reading its verdict.
func (r *Reader) parts(readings []*reading) []Part {
	total := 0.0
	for _, g := range readings {
		g.inMeal = slices.ContainsFunc(readings, func(other *reading) bool { return other != g && other.food() != nil })
		g.unfilled = g.food() != nil && g.food().Unfilled && g.in("bread") && !slices.ContainsFunc(readings, func(other *reading) bool { return other != g && mayFillBread(other) })
		total += r.calories(g)
	}
	parts := make([]Part, 0, len(readings))
	for i, g := range readings {
		if part := r.part(g, total); part.Verdict == Log && part.Options[0].Food != nil && part.Options[0].Food.Line != "" {
			parts = append(parts, r.amended(r.expand(part), readings[i:])...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

func (r *Reader) part(g *reading, total float64) Part {
	part := Part{Text: g.text(), Phrase: g.key, Servings: one, Midpoint: g.Amount.Midpoint || g.Figures.Midpoint, Mention: g.Mention, Candidates: g.candidates}
	name, servings := g.bareName()
	if part.Name = name; part.Phrase == "" {
		part.Phrase = lexicon.Key(part.Text)
	}
	if g.hasOwnFigures() {
		return r.statedPart(g, part)
	}
	var result portion.Result
	err := portion.ErrUnclear
	if g.food() != nil {
		result, err = r.bestPortion(g)
	}
	part.Verdict, part.Reason = r.verdict(g, result, err, total)
	part.Portion = result
	switch {
	case part.Verdict == Log:
		r.fillLogged(&part, g)
	case r.Brief:
	case part.Reason == reasonPassing:
		part.Text, part.InPassing, part.Options = g.foodText(), true, r.passingChoices(g)
	case part.Reason == reasonOverlap:
		part.Text, part.Overlaps, part.Options = g.foodText(), true, r.passingChoices(g)
	case part.Reason == reasonRivals, part.Reason == reasonUnexplained:
		part.Options = r.foodChoices(g)
	case part.Reason == reasonBatch:
		part.Options = r.batchChoices(g, r.option(g, g.best(), result))
	case part.Verdict == Ask:
		part.Options = r.amountChoices(g)
	default:
		part.Options = r.spellings(g)
	}
	if !r.Brief && r.isIdleQuestion(g, part) {
		part.Verdict, part.Options, part.Reason = Log, r.withSwaps(g, r.option(g, g.best(), result)), "no other food would make a difference"
	}
	if errors.Is(err, portion.ErrUnweighed) && g.food().Origin != table.FromClub {
		if serving, ok := r.Offer(g.food(), portionOfOne(), false); ok {
			part.Unweighed = &serving
		}
	}
	if part.Verdict != Log {
		if part.Verdict = Ask; len(part.Options) < 2 { // no question has a single choice
			part.Verdict, part.Options, part.Servings = NotFound, nil, servings
		}
	}
	return part
}

// fillLogged gives a part that is logged its options, and notes what its reply must own up to.
func (r *Reader) fillLogged(part *Part, g *reading) {
	result := part.Portion
	part.Options, part.Remembered = r.withSwaps(g, r.option(g, g.best(), result)), g.overruled != nil || r.hidesSaved(g)
	part.UnitRemembered = r.takesChosenUnit(g, g.best()) && !lexicon.IsExact(result.Portion.Unit)
	if part.Unreduced = len(g.omitted) > 0 && g.food().Personal() && g.food().Line == ""; part.Unreduced {
		part.Options[0].Item.Name += ", no " + g.omitted[0].nameText() // so that an edit is not of the food itself
	}
	if edited, found := r.editedVariant(g, part.Options[0]); found {
		part.Options, part.Unreduced = slices.Insert(part.Options, 0, edited)[:min(len(part.Options)+1, MostOptions)], false
	}
}

// The reasons for asking which food was meant, rather than how much.
const (
	reasonRivals      = "the likely foods differ by more than a quarter of the line's calories"
	reasonUnexplained = "too much of the name is unexplained, and the food is over a quarter of the line"
)

// The reasons for asking whether to log a food at all.
const (
	reasonPassing = "the line speaks of it, and does not say that it was eaten"
	reasonOverlap = "the line's other foods may be this one again, and it is over a quarter of the line"
)

// reasonBatch asks how much of a measured food was the member's.
const reasonBatch = "that much may be all that was cooked or bought"

// verdict decides whether to log, ask or give up. Its caller only drops a question
// that has no second choice, or none that would matter.
func (r *Reader) verdict(g *reading, result portion.Result, err error, total float64) (Verdict, string) {
	calories := result.Facts.Calories.Float()
	atStake := calories > max(leastShareAtStake*total, leastCaloriesAtStake)
	if g.food() == nil {
		return NotFound, "no food has those words"
	}
	switch best := g.best(); {
	case g.Footing == phrase.InPassing:
		return Ask, reasonPassing
	case g.overlap == likelyOverlap && atStake:
		return Ask, reasonOverlap
	case err != nil:
		return Ask, err.Error()
	case isImplausible(g, g.food(), result):
		return Ask, "that many calories from a count or a guess is implausible"
	case g.Footing == phrase.Served && calories > mostPlausible && lexicon.IsExact(g.Amount.Unit) && g.Label == "" && !r.Ingredients:
		return Ask, reasonBatch
	case calories > mostPlausible && r.mayBeShared(g):
		return Ask, reasonBatch
	case g.picked:
		return Log, g.reason
	case r.isHeapOfSeasoning(g, result):
		return Ask, "nobody eats that much of a seasoning"
	case r.isVague(g) && (calories == total || g.unfilled || g.Amount.Article && !g.in("salad") && (!isPart(g) || g.Link == phrase.Was && g.food().Drink)):
		return Ask, reasonRivals
	case best.MissesNoun && len(best.MissedFoods) > 1:
		return NotFound, "the nearest food lacks most of the name"
	case lacksItsNoun(g, result):
		return NotFound, "the name ends in an unknown word, which may be the food itself"
	case atStake && r.doubt(g, result, total) > mostDoubt:
		if r.isUnknownServing(g, result) && len(best.MissedFoods) == 0 {
			return Ask, "only the product's label could tell how much that is"
		}
		return Ask, reasonUnexplained
	case best.Plain() && best.Origin != table.FromUSDA && !best.Personal():
		return Log, "it is just what was typed"
	case best.MissedCost+best.UntypedCost/2 > mostMissedCost && (atStake || r.lacksUnlistedFood(best) || g.Listed() && calories == total):
		return Ask, reasonUnexplained
	case r.agreement(g, calories, total) < leastAgreement:
		return Ask, reasonRivals
	}
	return Log, "no likely food would change the line's calories by a quarter"
}

// lacksUnlistedFood reports whether a name has a food that the everyday list lacks, and
// whose calories may then be far more than those of the rest.
func (r *Reader) lacksUnlistedFood(c table.Candidate) bool {
	return slices.ContainsFunc(c.MissedFoods, func(t token) bool {
		return t.Is(lexicon.Food) && !t.InName && r.Table.ByWords([]string{t.Text}) == nil
	})
}

// isVague reports whether the name is one such as "shake", with nothing to narrow it.
// Somebody who measures a salad is measuring its leaves.
func (r *Reader) isVague(g *reading) bool {
	bare := len(g.Words) == 1 || len(g.Words) > 1 && !g.is(table.Dish) && !slices.ContainsFunc(g.Words[:len(g.Words)-1], func(t token) bool { return !t.Is(lexicon.Chain) })
	return bare && r.Lex.InSet("vague", g.noun()) && g.Amount.Size == "" && len(g.omitted) == 0 &&
		(g.food().Drink || !lexicon.IsExact(g.Amount.Unit))
}

func mayFillBread(g *reading) bool {
	return g.food() == nil || g.food().Personal() || g.is(table.Flesh) || g.is(table.Topping) || g.in("egg", "legume") || isAvocado(g.food()) || g.food().NameHas("salad") && !g.in("salad")
}

// isIdleQuestion reports whether a question about the food has no answer that
// would change much.
func (r *Reader) isIdleQuestion(g *reading, part Part) bool {
	if part.Reason != reasonRivals && part.Reason != reasonUnexplained {
		return false
	}
	if len(part.Options) < 2 {
		best := g.best()
		return !best.MissesNoun && (part.Reason == reasonRivals || len(r.spans(best.MissedFoods)) == 0)
	}
	first := part.Options[0].Item.Calories.Float()
	return !g.Listed() && !g.food().Personal() && !slices.ContainsFunc(part.Options, func(o Option) bool {
		return math.Abs(o.Item.Calories.Float()-first) > leastShareAtStake*first
	})
}

// lacksItsNoun reports whether an ingredient is all that is known of a dish or a
// sweet: raspberry paczki are no raspberries, and cinnamon bears are no cinnamon.
func lacksItsNoun(g *reading, result portion.Result) bool {
	const crumb = 10 * one // grams
	last, best := g.LastWord(), g.best()
	if len(g.Words) == 1 || best.NameHas(last.Text) || g.Words[0].Tag == lexicon.TagCounter {
		return false
	}
	if last.Is(lexicon.Ordinary) || last.Is(lexicon.Harmless) && last.Plural {
		return g.standsAlone() && g.Amount.SizedUnit() == "" && result.Portion.Grams < crumb && g.in("fruit", "sweetener", "condiment") && !best.Contains(last.Text)
	}
	ingredient := g.is(table.Produce) || g.in("meat", "fish", "cheese", "nut", "sweetener", "dairy")
	return ingredient && !g.Listed() && last.Is(lexicon.Strange) && !last.Capital && slices.Contains(best.MissedBrands, last)
}

// agreement returns how likely it is that the food meant has about these calories.
func (r *Reader) agreement(g *reading, calories, total float64) float64 {
	var agreeing, all float64
	atStake := max(leastShareAtStake*total, leastCaloriesAtStake)
	best := g.best()
	for _, c := range g.candidates {
		if best.Personal() && !c.Personal() {
			break
		}
		if result, err := r.portionOf(g, c); err == nil {
			likelihood := math.Exp((best.Cost - c.Cost) / costPerFold)
			if all += likelihood; math.Abs(result.Facts.Calories.Float()-calories) <= atStake {
				agreeing += likelihood
			}
		}
	}
	if best.Personal() && agreeing < all {
		return 0 // the member knows their own foods apart
	}
	return agreeing / all
}

// calories returns what a reading comes to, or zero if that is not clear.
func (r *Reader) calories(g *reading) float64 {
	if g.food() == nil {
		return 0
	}
	result, _ := r.bestPortion(g)
	return result.Facts.Calories.Float()
}
