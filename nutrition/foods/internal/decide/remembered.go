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

// A unitChoice is the unit that a member meant by the one that they typed.
type unitChoice struct{ typed, meant string }

// timesMark follows a unit that the member meant more or less than one of: serving*1.5.
const timesMark = "*"

// choiceOf returns a guess at an amount as a choice, and whether that would hold
// for another count.
func choiceOf(typed, guess phrase.Amount) (unitChoice, bool) {
	c := unitChoice{typed.SizedUnit(), guess.SizedUnit()}
	if typed.Unclear || typed.Share || lexicon.IsExact(typed.Unit) && !lexicon.IsKitchenVolume(typed.Unit) {
		return c, false
	}
	if guess.Count == typed.CountOrOne() {
		return c, true
	}
	c.meant += timesMark + guess.Count.Scale(one, typed.CountOrOne()).Plain(2)
	return c, c.typed != "" && guess.Unit == lexicon.Serving && c.amount(typed).Count == guess.Count
}

func (c unitChoice) amount(typed phrase.Amount) phrase.Amount {
	unit, text, _ := strings.Cut(c.meant, timesMark)
	times, _ := nutrition.Parse(cmp.Or(text, "1"), nutrition.Servings) // a bad one is zero, which is unclear
	count := typed.CountOrOne().Scale(times, one)
	a := phrase.Amount{Count: count, Unit: unit, Unclear: typed.Unclear || count == 0}
	if size, pack, _ := strings.Cut(unit, " "); pack == typed.Unit && pack != "" {
		a.Size, a.Unit = size, pack
	}
	return a
}

// hasChosenPack reports whether the member has said before how large such a pack is.
func (g *reading) hasChosenPack() bool {
	return g.unit.typed == g.Amount.SizedUnit() && strings.HasSuffix(g.unit.meant, " "+g.Amount.Unit)
}

// unitRef extends a food's Ref with a choice of unit.
func unitRef(ref string, c unitChoice) string { return ref + "@" + c.typed + "=" + c.meant }

// chosen returns the food that the member picked for the reading's words, and
// notes the unit if they picked that too.
func (r *Reader) chosen(g *reading) *table.Food {
	ref := r.storedChoice(g)
	f := r.byRef(ref)
	if at := strings.LastIndexByte(ref, '@'); f == nil && at >= 0 {
		f = r.byRef(ref[:at])
		g.unit.typed, g.unit.meant, _ = strings.Cut(ref[at+1:], "=")
	}
	if f == nil || slices.Contains(r.expanding, f) || r.Ingredients && !f.Personal() && f.Contains("cooked") {
		g.unit = unitChoice{}
		return nil
	}
	return f
}

// recall applies the member's choice for the reading's words, at once unless it can wait for the line to be read.
func (r *Reader) recall(g *reading, chosen *table.Food) {
	if g.Label == "" {
		g.candidates = r.lookUp(g)
	}
	switch {
	case r.editOf(g.food()) == chosen: // it is what they would get anyway
	case g.food() != nil && g.food().Origin == table.FromChain && !g.Has(lexicon.Chain) && len(g.Place)+len(g.Brand) > 0 && chosen.Origin != table.FromChain: // its own fries
	case g.in("salad") && r.isVague(g) && g.Start > 0 && (g.Link == phrase.With || g.Link == phrase.And) && containsMeat(chosen): // one on the side is no main
	case r.mayWait(g, chosen):
		g.preference = preference{usual: g.food(), chosen: chosen}
	default:
		g.candidates = nil
		r.overrule(g, chosen)
	}
}

// overrule logs the member's choice for the reading's words, and notes the table food whose place it has taken.
func (r *Reader) overrule(g *reading, chosen *table.Food) {
	if !chosen.Personal() {
		if found := r.lookUp(g); len(found) > 0 && found[0].Ref != chosen.Ref {
			g.overruled = found
		}
	}
	g.pick(chosen, reasonChosen)
	// It gives way where it would not have been offered: instant oatmeal, which is dry, for 250 g of oatmeal.
	if usual, ok := r.overruledPortion(g); ok && lexicon.IsExact(g.Amount.Unit) && isMuchRicher(chosen, usual.Food) {
		if swap, err := r.bestPortion(g); err == nil && r.isHeap(chosen, swap, usual) {
			g.dropChoice()
		}
	}
}

// hidesSaved reports whether a remembered choice has taken the place of a saved food.
func (r *Reader) hidesSaved(g *reading) bool {
	return g.reason == reasonChosen && !g.food().Personal() && strings.HasSuffix(g.key, savedMark)
}

func (g *reading) dropChoice() {
	g.candidates, g.overruled, g.picked, g.reason = g.overruled, nil, false, ""
}

// overruledPortion returns what the line would have logged but for a swap that was remembered. An
// answer to a question has none, as it was offered in its own measure.
func (r *Reader) overruledPortion(g *reading) (Option, bool) {
	if g.overruled == nil || g.unit != (unitChoice{}) || !isLoggedUnasked(g.overruled[0]) || r.isVague(g) {
		return Option{}, false
	}
	usual := *g
	usual.candidates = g.overruled
	result, err := r.asTyped(&usual, usual.best())
	return optionOf(usual.food(), result), err == nil && !isImplausible(&usual, usual.food(), result)
}

// isLoggedUnasked reports whether a candidate is just what was typed, but for any flavours.
func isLoggedUnasked(c table.Candidate) bool {
	c.Flavours = nil
	return c.Plain() && c.MissedCost == 0
}

// A storedPhrase is a key of the member's choices.
type storedPhrase struct {
	text   string
	starts table.Starts
}

// storedChoice also finds a choice that an earlier version stored under the
// same words in its own spelling.
func (r *Reader) storedChoice(g *reading) string {
	if ref, ok := r.Choices[g.key]; ok || len(r.Choices) == 0 || g.Label != "" {
		return ref
	}
	w := wording{g.key, table.StartsOf([]string{lexicon.Key(g.nameText())})}
	ref, seen := r.respelled[w]
	if !seen {
		ref = r.respelledChoice(w)
		r.respelled[w] = ref
	}
	return ref
}

// A wording is the key of a reading, and how its words started as they were typed.
type wording struct {
	key   string
	typed table.Starts
}

func (r *Reader) respelledChoice(w wording) string {
	if r.stored == nil {
		r.stored, r.respelled = make([]storedPhrase, 0, len(r.Choices)), map[wording]string{}
		for text := range r.Choices {
			r.stored = append(r.stored, storedPhrase{text, table.StartsOf([]string{text})})
		}
	}
	key, saved := strings.CutSuffix(w.key, savedMark)
	spelled, typed := table.StartsOf([]string{key}), w.typed
	words, found := strings.Fields(key), ""
	for _, stored := range r.stored {
		lacks := func(word string) bool { return !hasRoot(stored.text, word) }
		if !stored.starts.Covers(spelled&typed) || stored.text < found || spelled == typed && slices.ContainsFunc(words, lacks) {
			continue
		}
		if text, wasSaved := strings.CutSuffix(stored.text, savedMark); saved == wasSaved && r.gistOf(text) == key {
			found = stored.text
		}
	}
	return r.Choices[found]
}

// rootLength is how much of a word no respelling is taken to change, if it keeps its start.
const rootLength = 3

// hasRoot reports whether a word of the text starts as this one does. A single
// letter, as each word is when it is first typed, must be all of that word.
func hasRoot(text, word string) bool {
	root := word[:min(len(word), rootLength)]
	isLetter := func(i int) bool { return 0 <= i && i < len(text) && 'a' <= text[i] && text[i] <= 'z' }
	for at := 0; at < len(text); at++ {
		i := strings.Index(text[at:], root)
		if at += i; i < 0 {
			return false
		}
		if !isLetter(at-1) && (len(root) != 1 || !isLetter(at+1)) {
			return true
		}
	}
	return false
}

// gistOf returns a stored phrase as it would be stored now.
func (r *Reader) gistOf(stored string) string {
	if r.gists == nil {
		r.gists = map[string]string{}
	}
	if _, seen := r.gists[stored]; !seen {
		r.gists[stored] = lexicon.Join(r.Lex.Gist(r.Lex.Words(stored)))
	}
	return r.gists[stored]
}

func (r *Reader) byRef(ref string) *table.Food {
	if ref == "" {
		return nil
	}
	if f := r.Table.ByRef(ref); f != nil {
		return f
	}
	return r.Shelf.ByRef(ref)
}
