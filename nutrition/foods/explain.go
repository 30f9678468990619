package foods

import (
	"fmt"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// mostExplained bounds the candidates listed for one food.
const mostExplained = 5

// Explain returns, for people, what each stage of the reader makes of a line
// and the reason for each verdict. Its layout may change.
func (c *Catalog) Explain(line string, p Pantry, today nutrition.Date) string {
	var b strings.Builder
	r := c.newReader(p)
	line = lexicon.Tidy(line)
	b.WriteString("Words\n")
	for _, t := range r.Tokens(line) {
		fmt.Fprintf(&b, "  %-20s %s\n", line[t.Start:t.End], t.Describe())
	}
	meal := r.Read(line)
	if frame := meal.Frame; frame.To > 0 {
		fmt.Fprintf(&b, "\nThe meal, without the words around it: %q\n", line[frame.From:frame.To])
	}
	b.WriteString("\nMentions\n")
	for _, m := range meal.Line.Mentions {
		fmt.Fprintf(&b, "  %q: %s\n", line[m.Start:m.End], describeMention(m))
	}
	if day, named := meal.Line.Day.On(today); named {
		fmt.Fprintf(&b, "\nDay: %s\n", day)
	} else if meal.Line.Day.Unclear() {
		b.WriteString("\nDay: in the past, but unclear\n")
	}
	if len(meal.LeftOut) > 0 {
		fmt.Fprintf(&b, "\nLeft out: %s\n", strings.Join(meal.LeftOut, ", "))
	}
	for _, part := range meal.Parts {
		explainPart(&b, part)
	}
	return b.String()
}

func describeMention(m phrase.Mention) string {
	facts := []string{fmt.Sprintf("words %q", lexicon.Texts(m.Words))}
	note := func(applies bool, format string, values ...any) {
		if applies {
			facts = append(facts, fmt.Sprintf(format, values...))
		}
	}
	a := m.Amount
	note(a.Count > 0, "count %v", a.Count)
	note(a.SizedUnit() != "", "measure %s", a.SizedUnit())
	note(a.Pack != "", "in a %s", a.Pack)
	note(a.Share, "a share of the whole")
	note(a.Midpoint, "the middle of a range")
	note(a.Unclear, "amount unclear")
	note(len(m.Brand) > 0, "brand %q", lexicon.Texts(m.Brand))
	note(m.Figures.Count() > 0, "states %s calories", m.Figures.Facts().Calories.Calories())
	note(m.Presence == phrase.LeftOut, "left out")
	note(m.Presence == phrase.MaybeLeftOut, "perhaps left out")
	note(m.Footing == phrase.Served, "served")
	note(m.Footing == phrase.InPassing, "named in passing")
	note(m.Link != phrase.Run, "link %v", m.Link)
	return strings.Join(facts, ", ")
}

func explainPart(b *strings.Builder, p decide.Part) {
	fmt.Fprintf(b, "\n%q\n", p.Text)
	for _, c := range p.Candidates[:min(len(p.Candidates), mostExplained)] {
		fmt.Fprintf(b, "  Candidate  cost %5.2f  %s (%s)", c.Cost, c.Name, c.Ref)
		for i, words := range [][]lexicon.Token{c.MissedFoods, c.Flavours, c.MissedBrands} {
			if len(words) > 0 {
				fmt.Fprintf(b, ", %s %q", [...]string{"lacks", "flavoured", "is not"}[i], lexicon.Texts(words))
			}
		}
		b.WriteString("\n")
	}
	if p.Portion.Rule != "" {
		fmt.Fprintf(b, "  Portion    %s\n", p.Portion.Rule)
	}
	if p.Portion.Guessed {
		b.WriteString("  Portion    guessed, as the food has no such measure\n")
	}
	verdicts := [...]string{decide.Log: "log", decide.Ask: "ask", decide.NotFound: "not found"}
	fmt.Fprintf(b, "  Verdict    %s: %s\n", verdicts[p.Verdict], p.Reason)
	for i, o := range p.Options {
		role := "Choice"
		if p.Verdict == decide.Log {
			if role = "Swap"; i == 0 {
				role = "Logs"
			}
		}
		amount := o.Item.Portion
		fmt.Fprintf(b, "  %-10s %s, %s %s (%s g): %s Cal", role, o.Item.Name, amount.Count.Plain(2), amount.UnitName(), amount.Grams.Grams(), o.Item.Calories.Calories())
		if o.StandsInFor != "" {
			fmt.Fprintf(b, ", standing in for %s", o.StandsInFor)
		}
		b.WriteString("\n")
	}
}
