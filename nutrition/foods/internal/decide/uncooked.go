package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// uncooked prefers a food's raw or dry form, unless the line says how it was cooked.
func (r *Reader) uncooked(g *reading, q table.Query, found []table.Candidate) []table.Candidate {
	cooked := g.Amount.Unit == lexicon.Can || g.Amount.Pack == lexicon.Can ||
		slices.ContainsFunc(g.Words, func(t token) bool { return r.Lex.IsCooked(t.Text) })
	if cooked || len(found) == 0 || !hasRawForm(found[0].Food) {
		return found
	}
	if raw := r.Table.Everyday("raw " + found[0].Name); raw != nil && found[0].Origin == table.FromEveryday {
		c := found[0]
		c.Food, c.Cost = raw, c.Cost-unfitCost-1
		return append([]table.Candidate{c}, found...)
	}
	q.Words = append([]token{{Text: "raw", Kind: lexicon.Telling}}, q.Words...)
	for _, c := range r.find(q) {
		asClose := c.Unexplained() <= found[0].Unexplained() && !c.MissesNoun && c.Cost < found[0].Cost+standInCost+1
		if asClose && (c.Contains("raw") || c.Contains("dry")) &&
			(c.Origin == table.FromEveryday || !found[0].In("meat", "fish") || c.Facts.Calories <= found[0].Facts.Calories) {
			c.Cost, c.UntypedCost = found[0].Cost-unfitCost-1, 0
			return append([]table.Candidate{c}, found...)
		}
	}
	return found
}

// isWeighedAsSold finds the weight that is printed on a pack of dry pasta or raw meat: half a 500 g box of penne.
func (r *Reader) isWeighedAsSold(g *reading, f *table.Food) bool {
	pack := g.Amount.Pack
	dry, raw := f.In("starch") && (pack == "bag" || pack == "box"), f.In("meat") && (pack == lexicon.Package || pack == "tray")
	return (dry || raw) && f.PackGrams > 0 && !g.Listed() && r.Table.Everyday("raw "+f.Name) != nil && !r.isFromKitchen(g)
}

// isFromKitchen reports whether a food's own clause says that its pack came from a kitchen or a counter, and not from a grocer: a box of leftover pasta.
func (r *Reader) isFromKitchen(g *reading) bool {
	clause, _, _ := strings.Cut(g.line[g.Start:], ",")
	words := r.Lex.Words(clause)
	if end := slices.IndexFunc(words, func(word string) bool { return word == "and" || word == "with" }); end >= 0 {
		words = words[:end]
	}
	return r.anyIn("kitchen", words)
}

func hasRawForm(f *table.Food) bool {
	if f.Contains("smoked") || f.NameHas("sashimi") {
		return false
	}
	return f.Contains("cooked") || f.Origin != table.FromEveryday || f.In("meat", "fish", "starch", "legume")
}
