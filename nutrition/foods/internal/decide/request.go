package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// kinMargin is how much further than a candidate another may be, and lend it a measure.
const kinMargin = 3.2

// surveyMargin is the same, for a food of FNDDS whose measure replaces the candidate's own.
const surveyMargin = 1.2

func (r *Reader) scale() portion.Scale { return portion.Scale{Lex: r.Lex} }

func plainRequest(f *table.Food, a phrase.Amount) portion.Request {
	return portion.Request{Food: f, Amount: a}
}

func portionOfOne() phrase.Amount { return phrase.Amount{Count: one, Unit: lexicon.Serving} }

// helpings returns how many of a food's usual portions some grams are, or zero if it has none.
func (r *Reader) helpings(f *table.Food, grams nutrition.Amount) float64 {
	usual, _ := r.scale().Portion(plainRequest(f, portionOfOne()))
	if usual.Portion.Grams == 0 {
		return 0
	}
	return grams.Float() / usual.Portion.Grams.Float()
}

// portionOf returns how much of a candidate was eaten. A remembered choice is as large as it was when it was offered as a swap.
func (r *Reader) portionOf(g *reading, c table.Candidate) (portion.Result, error) {
	if usual, ok := r.overruledPortion(g); ok && c.Food == g.food() {
		if result, err := r.inPlaceOf(usual, g, c); err == nil {
			return result, nil
		}
	}
	return r.asTyped(g, c)
}

// asTyped returns a candidate in the line's amount, or in the unit that the member meant by that.
func (r *Reader) asTyped(g *reading, c table.Candidate) (portion.Result, error) {
	req := r.request(g, c)
	if r.takesChosenUnit(g, c) {
		req.Amount = g.unit.amount(g.Amount)
	}
	return r.scale().Portion(req)
}

// takesChosenUnit reports whether the line's amount is one like that which the member once explained.
func (r *Reader) takesChosenUnit(g *reading, c table.Candidate) bool {
	if g.unit.meant == "" || g.unit.typed != g.Amount.SizedUnit() || c.Food != g.food() {
		return false
	}
	// What "200 rice" meant says nothing of "2 rice", but a serving is the same in any count.
	result, err := r.scale().Portion(r.request(g, c))
	if g.hasChosenPack() {
		return err != nil || !g.inMeal || g.Amount.CountOrOne() < one // a bag of chips beside a sandwich is still a small one
	}
	return err != nil || isTooMuch(c.Food, result) || result.Guessed || g.unit.typed == lexicon.Serving || strings.Contains(g.unit.meant, timesMark)
}

func (r *Reader) bestPortion(g *reading) (portion.Result, error) { return r.portionOf(g, g.best()) }

// request gathers what the line says of how much of a candidate was eaten.
func (r *Reader) request(g *reading, c table.Candidate) portion.Request {
	req := plainRequest(c.Food, g.Amount)
	req.Setting, req.Served = g.setting, g.inMeal || g.Listed()
	req.OneHelping = g.Figures.Count() > 0 || c.PackGrams > 0 && g.Amount.Unit != "" && !lexicon.IsExact(g.Amount.Unit) && r.isFromKitchen(g)
	req.Restaurant = c.Is(table.Dish) && slices.ContainsFunc(slices.Concat(g.Brand, g.Words), r.namesRestaurant)
	if countsEggs(g, c.Food) {
		req.Amount = inEggs(req.Amount, c.Food)
	}
	if req.Amount.Pieces > 0 && slices.Contains(r.Lex.Words(g.line[g.Start:]), "total") {
		req.Amount.Pieces = 0 // 2 glasses (9 oz total)
	}
	if req.Amount.Pack == lexicon.Can && req.Amount.Unit == lexicon.Gram && isDrainedWeight(g, c.Food) {
		req.Amount.Pack = ""
	}
	if countsHelpings(g, c.Food) {
		req.Amount.Unit = lexicon.Serving
	}
	if r.countsPieces(g, c.Food) {
		req.Amount.Unit = lexicon.Piece
	}
	name := hostWords(g.Words)
	if comma := slices.Index(lexicon.Texts(name), ","); comma > 0 && c.Is(table.Dish) {
		name = name[:comma]
	}
	for _, t := range slices.Backward(name) {
		if t.Is(lexicon.Food) {
			req.Plural, req.Singular = t.Plural && t.Tag != lexicon.TagBrand && (!c.ByMaker || !c.Is(table.Dish)), !t.Plural && !r.Ingredients && (g.hasAmount() || g.Definite || !r.Lex.InSet("no plural", t.Text))
			break
		}
	}
	switch {
	case len(g.Words) == 0:
	case c.Origin == table.FromChain && (g.isPlural() || g.Has(lexicon.Meal) || g.noun() == "basket"): // egg bites, a McNugget meal
		req.Singular = false
	case r.opensDish(g): // meatball pasta has more than one
		req.Singular = false
	case g.Words[0].Tag == lexicon.TagCounter:
		req.Plural = g.Words[0].Plural
	case !req.Plural && slices.ContainsFunc(g.Words, func(t token) bool { return isPluralNounOf(t, c.Food) }): // eggs over easy, dumplings pork
		req.Plural, req.Singular = true, false
	}
	if c.PerServing() || g.Label != "" {
		return req
	}
	others := g.candidates
	if g.overruled != nil {
		others = g.overruled
	}
	for _, other := range others {
		if other.Food != c.Food && !other.PerServing() && !other.MissesNoun && other.Cost <= c.Cost+kinMargin && isAlike(c.Food, other.Food) {
			req.Kin = append(req.Kin, other.Food)
		}
	}
	if c.Origin == table.FromEveryday && isSized(g.Amount) {
		req.Surveyed = surveyed(c, others)
	}
	if c.Origin == table.FromUSDA {
		if kin := r.kinOf(g); kin != nil && !kin.PerServing() && (c.Density == 0 || isAlike(c.Food, kin)) {
			if req.Kin = slices.Insert(req.Kin, 0, kin); isAlike(c.Food, kin) && c.NameHas(nounOf(kin)) {
				req.KindOf = kin
			}
		}
	}
	return req
}

// hostWords leaves out what a dish is with: a muffin with raisins is one muffin.
func hostWords(words []token) []token {
	if at := slices.IndexFunc(words, func(t token) bool { return t.Role == lexicon.Link && t.Text != "and" && t.Text != "," }); at > 0 {
		return words[:at]
	}
	return words
}

// isDrainedWeight tells "a can of beans, 240 g drained" from "a can of beans, 400 g, drained". No can holds that much once it is drained.
func isDrainedWeight(g *reading, f *table.Food) bool {
	const mostGrams, mostGramsOfFish = 300 * one, 130 * one
	words := strings.Fields(lexicon.Key(g.line[g.Start:]))
	at := slices.IndexFunc(words, func(word string) bool { return strings.Trim(word, "(),.") == "drained" })
	isGrams := func(word string) bool { return strings.TrimLeft(word, "(0123456789") == "g" || word == "grams" }
	if at < 1 || g.Amount.Count > mostGrams || f.In("fish") && g.Amount.Count > mostGramsOfFish || words[0] == "half" {
		return false
	}
	return isGrams(words[at-1]) || at+1 < len(words) && words[at+1] == "weight"
}

func isPluralNounOf(t token, f *table.Food) bool {
	return t.Plural && t.Tag != lexicon.TagBrand && nounOf(f) == t.Text
}

func nounOf(f *table.Food) string { return lexicon.Stem(f.Name[strings.LastIndexByte(f.Name, ' ')+1:]) }

func (r *Reader) namesRestaurant(t token) bool {
	return t.Text == "restaurant" || (t.Is(lexicon.Brand) || t.Is(lexicon.Chain)) && r.Lex.InSet("restaurant", t.Text)
}

// isSized reports whether an amount is one of those that the everyday list can only guess at.
func isSized(a phrase.Amount) bool {
	return a.Size != "" || a.Unit == "scoop" || a.Unit == "bag"
}

// surveyed returns the food of FNDDS that is the same as an everyday one, or nil.
func surveyed(c table.Candidate, others []table.Candidate) *table.Food {
	for _, other := range others {
		if other.Origin == table.FromUSDA && other.Source == table.SourceFNDDS && other.Cost <= c.Cost+surveyMargin && other.Covers() && isAlike(c.Food, other.Food) {
			return other.Food
		}
	}
	return nil
}

// countsEggs reports whether the count is that of "3 egg spinach omelet".
func countsEggs(g *reading, f *table.Food) bool {
	return len(g.Words) > 1 && g.Words[0].Text == "egg" && (!g.Words[0].InName || f.NameHas("white")) && !g.isPlural() && g.Amount.Count > one && g.Amount.SizedUnit() == "" &&
		f.In("egg") && f.NameHas("omelet") && !f.PerServing()
}

// inEggs returns the weight of an omelet of that many eggs, with its share of fillings.
func inEggs(count phrase.Amount, omelet *table.Food) phrase.Amount {
	const gramsPerEgg, gramsPerWhite = 61, 33
	grams := count.Count.Float() * gramsPerEgg
	if omelet.NameHas("white") {
		grams = count.Count.Float() * gramsPerWhite
	}
	if len(omelet.Recipe) > 0 {
		grams /= omelet.Recipe[0].Weight
	}
	return phrase.Amount{Count: nutrition.FromFloat(grams).Round(0), Unit: lexicon.Gram}
}

// countsHelpings reports whether "x2" or "twice" follows a food whose pieces nobody would count in ones and twos: chips x2.
func countsHelpings(g *reading, f *table.Food) bool {
	const lightestSnack, fewestCalories = 2.5, 4.5
	a, grams := g.Amount, f.WeightOf(lexicon.Piece)
	tiny := f.In("snack") && grams < lightestSnack || grams*f.Facts.Calories.Float()/table.HundredGrams.Float() < fewestCalories
	if a.SizedUnit() != "" || a.Count <= one || a.Count > 3*one || !g.amountTrails() || !g.isPlural() || f.Each != lexicon.Piece || !tiny {
		return false
	}
	times := strings.Trim(lexicon.Key(g.line[g.LastWord().End:g.End]), " ,23")
	return times == "x" || times == "twice" || times == "times"
}

// countsPieces reports whether a tracker's unit is only its word for a piece: the
// flowers of "4 flower Cauliflower", or the cups of "2 cups Peanut Butter Cups".
func (r *Reader) countsPieces(g *reading, f *table.Food) bool {
	switch {
	case f.PerServing(), g.Label != "":
		return false
	case g.Amount.Unit == "":
		return g.Listed() && g.Words[0].Tag == lexicon.TagCounter && !f.Drink && !r.Lex.IsCounted(cmp.Or(f.Each, lexicon.Serving)) && !f.NameHas(g.Words[0].Text)
	}
	if g.Amount.Unit == "bite" {
		return g.Listed() && f.Each == lexicon.Piece && f.NameHas("bite")
	}
	return g.Amount.Unit == lexicon.Cup && f.Each == lexicon.Piece && f.NameHas(lexicon.Cup) && (f.In("candy") || g.Listed() && g.noun() == lexicon.Cup)
}

// isAlike reports whether two foods are near enough in kind to share measures.
func isAlike(a, b *table.Food) bool {
	const ratio, floor = 1.6, 25
	x, y := a.Facts.Calories.Float()+floor, b.Facts.Calories.Float()+floor
	return x <= ratio*y && y <= ratio*x && (a.Group == b.Group || a.Origin == table.FromUSDA || b.Origin == table.FromUSDA)
}

// opensDish reports whether a food's name runs straight on into that of what it is served in.
func (r *Reader) opensDish(g *reading) bool {
	next, _, _ := strings.Cut(strings.TrimPrefix(g.line[g.End:], " "), " ")
	return !g.hasAmount() && next != "" && r.Lex.InSet("served in", lexicon.Key(next))
}
