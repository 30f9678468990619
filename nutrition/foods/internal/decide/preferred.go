package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// A member's swap or edit of an ordinary food must not change how the rest of a line is understood. The line is
// read as it would be for anybody, and only then are the foods that remain made theirs: somebody who
// once swapped "eggs" for fried ones still gets whites for "3 eggs, no yolks".

// A preference is a remembered choice or a saved food that waits for the line to be read.
type preference struct {
	usual, chosen *table.Food
	saved         *table.Food // the member's own, if chosen is that in the measures of usual
}

// mayWait reports whether a choice is only another kind of what the words plainly mean.
func (r *Reader) mayWait(g *reading, chosen *table.Food) bool {
	return g.food() != nil && g.best().Plain() && !r.isVague(g) && !g.food().PerServing() && !chosen.PerServing() && chosen.Group == g.food().Group
}

// waitAsIngredient reads a saved food as the tables' one of its name, where the line measures it into
// another food or stirs it into one. The saved milk of a tea is then a splash.
func (r *Reader) waitAsIngredient(g *reading) {
	own, namesake := g.food(), r.Table.ByWords(lexicon.Texts(g.Words))
	if namesake == nil || namesake.Is(table.Dish) || own.Batch > 0 || g.Label != "" || r.FromHistory || !isPart(g) {
		return
	}
	if measured := r.withMeasuresOf(namesake, own); measured != nil && (lexicon.IsExact(g.Amount.Unit) || g.Amount.Unit == own.Serving.Unit && g.Amount.Stated() || r.isSplashOf(g, measured)) {
		g.candidates, g.picked, g.reason = []table.Candidate{{Food: namesake}}, false, ""
		g.preference = preference{usual: namesake, chosen: measured, saved: own}
	}
}

// isSplashOf reports whether a food that is served by the glass is only stirred into a tea or a coffee.
func (r *Reader) isSplashOf(g *reading, f *table.Food) bool {
	isBrewed := func(s span) bool { return s.food.In("hot") && s.food.Recipe == nil && !s.food.NameHas("matcha") }
	return f.Drink && f.In("dairy") && !g.hasAmount() && slices.ContainsFunc(r.spans(r.Lex.Uncorrected(g.line[:g.Start], nil)), isBrewed)
}

// editOf returns the member's own figures for a food of the tables, if they edited it and their portion has a weight.
func (r *Reader) editOf(f *table.Food) *table.Food {
	if f == nil || f.PerServing() || r.FromHistory {
		return nil
	}
	if own := r.Shelf.ByRef(table.RefLearned + lexicon.Key(f.Name)); own != nil && own.Corrected && own.Serving.Grams > 0 {
		return own
	}
	return nil
}

// chooseDishes puts in the member's choices of dishes and drinks, before their parts are weighed against them.
func (r *Reader) chooseDishes(readings []*reading) {
	for _, g := range readings {
		if p := g.preference; p.chosen != p.usual && p.usual == g.food() && (g.is(table.Dish) || g.in("hot")) {
			r.applyChoice(g)
		}
	}
}

// applyPreferences puts in the member's other choices, and their figures for the foods that they have saved or edited.
func (r *Reader) applyPreferences(readings []*reading) {
	for _, g := range readings {
		if g.isImplied() && !g.is(table.Side) { // the cola of a combo, whose fries are the chain's
			if chosen := r.chosen(g); chosen != nil && r.mayWait(g, chosen) {
				g.preference = preference{usual: g.food(), chosen: chosen}
			}
		}
		switch p := g.preference; {
		case p.chosen == nil || p.usual != g.food():
		case p.saved != nil:
			r.applySaved(g)
		default:
			r.applyChoice(g)
		}
		r.applyEdit(g)
	}
}

func (r *Reader) applyChoice(g *reading) {
	if p := g.preference; p.chosen == p.usual || !r.holdsOmitted(g, p.chosen, p.usual) {
		g.candidates = nil
		r.overrule(g, p.chosen)
	}
}

// applySaved gives a splash in the unit of the member's own serving, which an edit can then change.
func (r *Reader) applySaved(g *reading) {
	p := g.preference
	g.pick(p.chosen, reasonSaved)
	result, err := r.bestPortion(g)
	if unit := p.saved.Serving.Unit; err == nil && result.Portion.Unit == "splash" && lexicon.IsExact(unit) {
		g.Amount = phrase.Amount{Count: result.Portion.Grams.Round(0), Unit: lexicon.Gram}
		if lexicon.Millilitres(unit) > 0 {
			g.Amount.Unit = lexicon.Millilitre // a gram of milk is about one
		}
		g.candidates[0].Food = p.saved
	}
}

// applyEdit gives a food the member's figures, unless the line or a choice asks for the tables' own.
func (r *Reader) applyEdit(g *reading) {
	if own := r.editOf(g.food()); own != nil && g.Label == "" && (g.reason != reasonChosen || g.overruled != nil) && g.reason != reasonExact && g.reason != reasonSaved {
		theirs := g.best()
		theirs.Food = g.food().WithFiguresOf(own, own.Serving.Grams)
		g.candidates = slices.Insert(slices.Clone(g.candidates), 0, theirs)
	}
}

// editedVariant returns the member's figures for a food with something left out, if they have edited just that: burger, no bun.
func (r *Reader) editedVariant(g *reading, o Option) (Option, bool) {
	if len(g.omitted) == 0 || o.Item.Name == o.Food.Name || r.FromHistory {
		return o, false
	}
	own := r.Shelf.ByRef(table.RefLearned + lexicon.Key(o.Item.Name))
	if own == nil {
		return o, false
	}
	serving := own.Serving
	serving.Unit = cmp.Or(serving.Unit, lexicon.Serving)
	item, ok := portion.Resize(nutrition.Item{Name: own.Name, Facts: own.Facts, Portion: serving, Source: own.Source}, o.Item.Portion)
	return Option{Food: own, Ref: o.Ref, Item: item}, ok
}
