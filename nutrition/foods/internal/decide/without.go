package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// Leaving a part out may make another food of a dish. If it does not, reduce takes the part off its figures.

// withoutSome reads "3 eggs minus 1 yolk" as two eggs and a white.
func (r *Reader) withoutSome(host, left *reading) []*reading {
	if half := cmp.Or(r.otherHalf(host, left), r.namedHalf(host, left)); half != nil {
		return []*reading{half}
	}
	yolks := left.Amount.Count
	if !losesYolk(host, left) || !left.Amount.Stated() || yolks == 0 || host.Amount.Unit != "" || yolks >= host.Amount.Count {
		return []*reading{r.without(host, left)}
	}
	host.Amount.Count -= yolks
	whites := host.implied(r.Table.Everyday("egg whites"), phrase.Amount{Count: yolks})
	whites.Link = phrase.Plus // they are more eggs, and no part of the whole ones
	return []*reading{host, whites}
}

// otherHalf returns the fish of fish and chips without the chips, or nil for a dish that is no such pair.
func (r *Reader) otherHalf(host, left *reading) *reading {
	const pair = 2
	recipe, name := host.food().Recipe, r.Lex.Words(host.food().Name)
	and, gone := slices.Index(name, "and"), slices.IndexFunc(name, func(word string) bool { return len(left.Words) > 0 && word == left.noun() })
	whole, err := r.bestPortion(host)
	if len(recipe) != pair || and < 0 || gone < 0 || host.picked || left.Amount.Stated() || err != nil {
		return nil
	}
	kept := recipe[0]
	if gone < and {
		kept = recipe[1]
	}
	if isNamedBy(kept.Food, left.noun()) {
		return nil
	}
	half := host.implied(kept.Food, phrase.Amount{Count: nutrition.FromFloat(kept.Weight * whole.Portion.Grams.Float()).Round(0), Unit: lexicon.Gram})
	half.Link = host.Link
	return half
}

// namedHalf returns the beans of "rice and beans" without the rice, or nil if the host is not named for two foods of which that is one.
func (r *Reader) namedHalf(host, left *reading) *reading {
	and := slices.IndexFunc(host.Words, isAnd)
	if and < 1 || and == len(host.Words)-1 || host.isFixed() || host.picked || host.Amount.Stated() || left.Amount.Stated() || host.is(table.InBread) {
		return nil
	}
	gone, kept := piece(host.Mention, 0, and), piece(host.Mention, and+1, len(host.Words))
	if slices.Equal(lexicon.Texts(kept.Words), lexicon.Texts(left.Words)) {
		gone, kept = kept, gone
	}
	rest := r.Table.ByWords(lexicon.Texts(kept.Words))
	if rest == nil || rest == host.food() || !slices.Equal(lexicon.Texts(gone.Words), lexicon.Texts(left.Words)) {
		return nil
	}
	kept.Link = host.Link
	return r.identify(host.line, kept)
}

func losesYolk(host, left *reading) bool {
	return host.in("egg") && !host.picked && !host.food().NameHas("omelet") && left.food() != nil && left.food().NameHas("yolk")
}

// without returns the host as it is when something is left out of it.
func (r *Reader) without(host, left *reading) *reading {
	if left.food() != nil && slices.ContainsFunc(host.omitted, func(g *reading) bool { return g.food() == left.food() }) {
		return host
	}
	if host.omitted = append(host.omitted, left); host.overruled != nil && r.holdsOmitted(host, host.food(), host.overruled[0].Food) {
		host.dropChoice()
	}
	if slices.ContainsFunc(left.Words, func(t token) bool { return t.Text == "sugar" }) && !host.food().Personal() && !isUnsweetened(host.food()) {
		m := host.Mention
		m.Words = append(slices.Clip(m.Words), token{Text: "sugar free", Kind: lexicon.Telling, Start: left.Start, End: left.End})
		m.End = max(m.End, left.End)
		if diet := r.identify(host.line, m); diet.food() != nil && !diet.best().MissesNoun && len(diet.best().MissedFoods) == 0 &&
			diet.best().UntypedCost < 1 && !diet.food().IsSame(host.food()) && diet.food().Facts.Calories < host.food().Facts.Calories {
			diet.omitted = host.omitted
			return diet
		}
	}
	if left.in("fat") {
		r.takeOffOil(host)
	}
	if left.in("fat") && host.food().IsSame(r.Table.Everyday("fried egg")) && !host.picked {
		host.candidates = []table.Candidate{{Food: r.Table.Everyday("egg")}}
	}
	if left.food().IsSame(r.Table.Everyday("muffin")) && host.is(table.Dish) {
		left.candidates = []table.Candidate{{Food: r.Table.Everyday("english muffin")}}
	}
	if left.food().IsSame(r.Table.Everyday("sauce")) && host.in("sandwich") {
		left.candidates = []table.Candidate{{Food: r.sauceOf(host.food())}}
	}
	if losesYolk(host, left) {
		host.candidates = []table.Candidate{{Food: r.Table.Everyday("egg whites")}}
	}
	if left.food() != nil && left.food().NameHas("yolk") && host.food().IsSame(r.Table.Everyday("omelet")) && !host.picked {
		host.candidates = []table.Candidate{{Food: r.Table.Everyday("egg white omelet")}}
	}
	if free := r.freeOf(host, left); free != nil {
		host.candidates = []table.Candidate{{Food: free}}
	}
	// USDA describes some foods without it: cake, no icing.
	at := slices.IndexFunc(host.candidates, func(c table.Candidate) bool {
		return c.Origin == table.FromUSDA && c.Covers() && r.denies(c.Food, left) && isAlike(c.Food, host.food())
	})
	hasParts := host.is(table.Sweet) || host.is(table.Dish) || host.food().Origin == table.FromUSDA
	if at > 0 && hasParts && !host.picked && !r.denies(host.food(), left) && r.isLighter(host, host.candidates[at]) {
		plain := host.candidates[at]
		plain.Food, plain.Cost = withKind(plain, nil, host.food()), host.best().Cost-retryCost
		host.candidates = slices.Insert(slices.Clone(host.candidates), 0, plain)
	}
	return host
}

// takeOffOil makes roasted vegetables plain ones, as their figures have oil.
func (r *Reader) takeOffOil(g *reading) {
	if !g.is(table.Produce) || g.food().Recipe == nil || g.picked {
		return
	}
	m := g.Mention
	m.Words = slices.DeleteFunc(slices.Clone(m.Words), func(t token) bool { return r.Lex.IsCooked(t.Text) })
	if plain := r.identify(g.line, m); plain.is(table.Produce) && plain.food().Recipe == nil {
		g.candidates = plain.candidates
	}
}

// replaceOil leaves the oil of roasted vegetables to the line's own measure of it, and keeps their weight.
func (r *Reader) replaceOil(g *reading) {
	oiled := g.food()
	cooked, err := r.bestPortion(g)
	if err != nil {
		return
	}
	if r.takeOffOil(g); g.food() != oiled {
		g.Amount = phrase.Amount{Count: cooked.Portion.Grams.Round(0), Unit: lexicon.Gram}
	}
}

// isUnsweetened reports whether a hot drink has no sugar to leave out.
func isUnsweetened(f *table.Food) bool {
	return f.In("hot") && strings.HasSuffix(f.Name, "latte") && !f.Contains("sugar") && !f.Contains("syrup")
}

// sauceOf returns the sauce of a sandwich, which is most often like mayonnaise.
func (r *Reader) sauceOf(sandwich *table.Food) *table.Food {
	for _, i := range ingredients(sandwich) {
		if i.Food.In("condiment") {
			return i.Food
		}
	}
	return r.Table.Everyday("mayonnaise")
}

// isLighter reports whether a candidate could be the host less one part. Its table may have another idea
// of a helping, and a pizza with no cheese must not come to more than one with it.
func (r *Reader) isLighter(host *reading, c table.Candidate) bool {
	const leastShare = 0.4
	result, _ := r.portionOf(host, c)
	share := result.Facts.Calories.Float() / r.calories(host)
	return leastShare <= share && share <= 1
}

func (r *Reader) denies(f *table.Food, left *reading) bool {
	return slices.ContainsFunc(left.Words, func(t token) bool {
		return r.Table.Denies(f, t.Text) || slices.ContainsFunc(r.Lex.Alike(t.Text), func(word string) bool { return r.Table.Denies(f, word) })
	})
}
