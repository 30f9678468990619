package decide

import (
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A member's own figures are for one serving, and know nothing of slices, cups or what goes in a dish. The
// tables' food of the same name does.

// fitOwn gives the member's figures the measures of that food, where their serving has a weight. Where it has none
// and the line counts parts of one, the tables' food is logged instead: after "pizza 900 calories", two slices are not 1,800.
func (r *Reader) fitOwn(g *reading) {
	own := g.food()
	if own == nil || !own.Personal() || g.Label != "" || r.FromHistory || g.Words[0].Role == lexicon.FullName {
		return
	}
	namesake := r.Table.ByWords(lexicon.Texts(g.Words))
	if namesake == nil || namesake.PerServing() {
		return
	}
	measured := r.withMeasuresOf(namesake, own)
	_, err := r.asTyped(g, g.best())
	switch partly := r.isWholeForPart(g, own, namesake); {
	case measured != nil && (partly || err != nil && own.Batch == 0):
		g.candidates[0].Food = measured
	case partly && g.reason != reasonChosen:
		g.candidates, g.picked, g.reason = r.lookUp(g), false, ""
	}
}

// withMeasuresOf returns the member's food in the measures of its namesake. It is nil if their serving has no weight, or if
// their food is far richer or lighter: a cup of their dry rice does not weigh what one of cooked rice does.
func (r *Reader) withMeasuresOf(namesake, own *table.Food) *table.Food {
	s := own.Serving
	if s.Grams == 0 && s.Unit != lexicon.Serving && namesake.WeightOf(s.Unit)+namesake.Density*lexicon.Millilitres(s.Unit) > 0 {
		weighed, _ := r.Offer(namesake, phrase.Amount{Count: s.Count, Unit: s.Unit}, false)
		s.Grams = weighed.Item.Portion.Grams
	}
	if s.Grams == 0 || own.Line != "" {
		return nil
	}
	if f := namesake.WithFiguresOf(own, s.Grams); isAlike(f, namesake) {
		return f
	}
	return nil
}

// isWholeForPart reports whether the figures for a helping would be taken for each of its slices or pieces.
func (r *Reader) isWholeForPart(g *reading, own, namesake *table.Food) bool {
	// How many times the tables' calories show that. It takes less where a helping is usually several, unless the food was saved on purpose.
	const usualTimes, timesOfSeveral, leastExcess = 2.5, 1.75, 100 * one
	a := g.Amount
	inPieces := a.Unit == "" && a.Count > one && !g.amountTrails() && r.isNamedInPlural(own) && (r.Lex.IsCounted(namesake.Each) || a.Few || namesake.Plural)
	inParts := a.Unit != "" && a.Unit != lexicon.Serving && !lexicon.IsExact(a.Unit) && !r.Lex.InSet("vessel", a.Unit) && !r.Lex.IsPack(a.Unit)
	if !inPieces && !inParts || a.Unit == own.Serving.Unit && a.Unit != "" || r.Lex.IsCounted(own.Serving.Unit) && own.Serving.Unit != "" && a.Unit == "" {
		return false
	}
	if own.Line != "" {
		return true
	}
	theirs, theirErr := r.asTyped(g, table.Candidate{Food: own})
	tables, err := r.asTyped(g, table.Candidate{Food: namesake})
	times := usualTimes
	if a.Count > one && own.Origin == table.FromLearned && (inPieces || namesake.In("pizza")) {
		times = timesOfSeveral
	}
	mine, usual := theirs.Facts.Calories, tables.Facts.Calories
	return theirErr == nil && err == nil && mine.Float() > times*usual.Float() && mine-usual > leastExcess
}

func (r *Reader) isNamedInPlural(f *table.Food) bool {
	words := r.Lex.Uncorrected(f.Name, nil)
	return len(words) > 0 && words[len(words)-1].Plural
}

// giveWayToParts lets go of the figures that the member saved or once gave for "sandwich", where the line measures
// what was in this one, and of those once given for "latte" where it names another milk.
func (r *Reader) giveWayToParts(dish *reading, later []*reading) {
	saved := dish.reason == reasonSaved && dish.food().Line == "" && dish.Label == ""
	if !saved && dish.reason != reasonLearned || !dish.food().Personal() || len(later) == 0 || !isPart(later[0]) {
		return
	}
	usual := *dish
	usual.candidates, usual.picked, usual.reason = r.lookUp(dish), false, ""
	if usual.food() == nil || !usual.best().Plain() {
		return
	}
	measured := len(later) > 1 && later[0].Amount.Stated() && later[1].Amount.Stated() && isNextInList(later[1])
	if measured && r.shellWord(dish.Words) != "" || !saved && namesItsMilk(&usual, later[0]) {
		*dish = usual
	}
}
