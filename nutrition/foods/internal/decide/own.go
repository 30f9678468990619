package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// savedMark ends the Phrase of a saved name, so that a choice made before the
// food was saved does not hide it.
const savedMark = " (saved)"

// phraseOf returns the key of a remembered choice: the words as typed, less any
// that say nothing.
func (r *Reader) phraseOf(words []token) string {
	typed := make([]string, 0, len(words))
	for i, t := range words {
		// One typed word may have been read as several.
		if i == 0 || t.Typo == "" || t.Typo != words[i-1].Typo || t.Start > words[i-1].End {
			typed = append(typed, t.Typed())
		}
	}
	return lexicon.Join(r.Lex.Gist(typed))
}

// nameOf returns the reading's words, in each form that may be a name of the member's.
func (g *reading) nameOf() [][]string {
	if slices.ContainsFunc(g.Words, func(t token) bool { return t.Setting }) {
		return nil
	}
	n := len(g.Words)
	typed, spelled, core := make([]string, 0, n), make([]string, 0, n), make([]string, 0, n)
	for _, t := range g.Words {
		if t.Text == "," {
			continue
		}
		typed, spelled = slices.AppendSeq(typed, strings.FieldsSeq(t.Typed())), append(spelled, t.Text)
		if !t.Is(lexicon.Ordinary) && !t.Is(lexicon.Meal) && (t.Text != lexicon.Whole || g.Amount.Unit == "") {
			core = append(core, t.Text)
		}
	}
	forms := [][]string{lexicon.Unpunctuated(spelled)}
	for _, form := range [][]string{typed, core} {
		if form = lexicon.Unpunctuated(form); len(form) > 0 && !slices.Equal(form, forms[0]) {
			forms = append(forms, form)
		}
	}
	return forms
}

// saved leaves out the meals being expanded, so that a meal named "oatmeal" can
// hold oatmeal.
func (r *Reader) saved(g *reading) []*table.Food {
	for _, words := range g.nameOf() {
		if foods := r.Shelf.Saved(words, g.nameText()); foods != nil {
			return slices.DeleteFunc(slices.Clone(foods), func(f *table.Food) bool { return slices.Contains(r.expanding, f) })
		}
	}
	return nil
}

// isChainsOwn reports whether the line gets the food from a chain that publishes its figures: a large coffee from Tims.
func (r *Reader) isChainsOwn(g *reading) bool {
	if len(g.Brand) == 0 {
		return false
	}
	found := r.lookUp(g)
	return len(found) > 0 && found[0].Origin == table.FromChain
}

func (r *Reader) learned(g *reading) []*table.Food {
	if len(g.Brand) > 0 { // a burger from Five Guys is their burger, before it is any other
		if foods := r.Shelf.Learned(lexicon.Unpunctuated(lexicon.Texts(slices.Concat(g.Brand, g.Words))), ""); foods != nil {
			return foods
		}
	}
	for _, words := range g.nameOf() {
		if foods := r.Shelf.Learned(words, g.nameText()); foods != nil {
			return foods
		}
	}
	return nil
}

// labelled returns the learned food that a suggestion shows, known by its calories.
func (r *Reader) labelled(g *reading) *table.Food {
	if g.Label == "" || g.Words[0].Role == lexicon.FullName {
		return nil
	}
	for _, f := range r.learned(g) {
		if option, ok := r.Offer(f, g.Amount, false); ok && g.Label == lexicon.LabelMark+option.Item.Calories.Calories() {
			return f
		}
	}
	return nil
}

// preferOwn puts the member's own figures before a generic stand-in or a
// doubtful match, but not before a plain food that the tables know.
func (r *Reader) preferOwn(g *reading) {
	plain := len(g.candidates) > 0 && g.best().Plain() && r.standsInFor(g, g.best()) == ""
	if plain && g.Label != "" {
		return // a suggestion of the tables' food
	}
	// No table knows a dish for sure, nor a name of which it ignores a word.
	sure := plain && (r.FromHistory || !g.is(table.Dish) && g.food().Source != table.SourceEstimate && !g.Has(lexicon.Ordinary) && !g.Has(lexicon.Thing))
	sure = sure && !g.HasWord("no") && !g.HasWord("without") // a burger no bun is no burger bun
	learned, edit := r.learned(g), r.editOf(g.food())
	if edit != nil && (learned == nil || learned[0] == edit) {
		return // applyPreferences gives it those figures
	}
	if learned != nil && g.food() != nil && len(g.best().MissedFoods) == 0 && r.editOf(r.Table.ByKey(lexicon.Key(learned[0].Name))) == learned[0] {
		return // the line means another food than the one that was edited: a keto bagel, McDonald's fries
	}
	if learned != nil && (!sure || learned[0].Corrected && !r.Ingredients) {
		g.pick(learned[0], reasonLearned)
		return
	}
	if corrected := r.corrected(g); corrected != nil {
		g.pick(corrected, "the member corrected this very food")
		return
	}
	if g.Label != "" || g.nameOf() == nil || plain && !g.Has(lexicon.Ordinary) || r.FromHistory && g.food() != nil || !g.NamesFood() && !g.Has(lexicon.Brand) {
		return
	}
	similar := r.having(g, func(t token) bool { return !t.Is(lexicon.Meal) })
	if similar == nil && !plain {
		similar = r.similar(g)
	}
	for _, f := range slices.Backward(similar[:min(len(similar), MostOptions/2)]) {
		g.candidates = slices.Insert(g.candidates, 0, table.Candidate{Food: f})
		g.reason = "the member has a food with those words"
	}
}

// corrected returns the member's own figures for the food that was found, if
// they edited it: "chicken" may be logged, and edited, as chicken breast.
func (r *Reader) corrected(g *reading) *table.Food {
	if g.food() == nil || g.Label != "" || r.FromHistory {
		return nil
	}
	if f := r.Shelf.ByRef(table.RefLearned + lexicon.Key(g.food().Name)); f != nil && f.Corrected {
		return f
	}
	return nil
}

// similar returns the member's and the club's foods whose names have all the
// telling words typed, or else the products that the words are a flavour of.
func (r *Reader) similar(g *reading) []*table.Food {
	if foods := r.having(g, func(t token) bool { return !t.Is(lexicon.Meal) && (!t.Is(lexicon.Ordinary) || t.Capital) }); foods != nil {
		return foods
	}
	return slices.DeleteFunc(r.having(g, token.NamesMaker), func(f *table.Food) bool { return !r.isFlavourOfProduct(g, f) })
}

// isFlavourOfProduct reports whether the words are all of a product's name, and their others make no other food
// of it: "quest bar cookies and cream" is a saved "quest bar", but "kirkland frozen yogurt" is no "kirkland yogurt".
func (r *Reader) isFlavourOfProduct(g *reading, product *table.Food) bool {
	name := r.Lex.Words(product.Name)
	noun := name[len(name)-1]
	switch {
	case slices.ContainsFunc(name, func(word string) bool { return !g.HasWord(word) }), g.LastWord().Is(lexicon.Brand):
		return false
	case g.food() == nil:
		return g.noun() == noun
	}
	plain, tabled := r.Table.ByWords([]string{noun}), r.Lex.Words(g.food().Name)
	return (g.noun() == noun || tabled[len(tabled)-1] == noun) && (plain == nil || plain.Group == g.food().Group)
}

// having returns the member's and the club's foods whose names have all the
// wanted words, or are a slip away. The shortest come first.
func (r *Reader) having(g *reading, wanted func(token) bool) []*table.Food {
	var words []string
	for _, t := range slices.Concat(g.Brand, g.Words) {
		if t.Role == lexicon.Word && wanted(t) {
			words = append(words, t.Text)
		}
	}
	if len(words) == 0 {
		return nil
	}
	var names []*table.Name
	starts, typed := table.StartsOf(words), r.phraseOf(g.Words)
	strange := g.Has(lexicon.Strange)
	var learned []*table.Name
	if !r.FromHistory {
		learned = r.Shelf.LearnedLike(words)
	}
	for _, shelved := range [][]*table.Name{r.Shelf.OwnNames(), r.Shelf.ClubNames(), learned} {
		for _, n := range shelved {
			has := n.Starts.Covers(starts) && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(n.Words, word) })
			slip := strange && len(n.Words) == len(g.Words) && lexicon.IsSlip(typed, lexicon.Join(n.Words))
			if (has || slip) && !slices.Contains(r.expanding, n.Food) {
				names = append(names, n)
			}
		}
	}
	slices.SortStableFunc(names, func(a, b *table.Name) int { return len(a.Words) - len(b.Words) })
	var foods []*table.Food
	for _, n := range names {
		foods = append(foods, n.Food)
	}
	return foods
}
