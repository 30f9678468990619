package foods

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/phrase"
)

// A Meal is all that a line says.
type Meal struct {
	Parts   []Part   // none if the line has nothing to log
	LeftOut []string // what the line says was not eaten, as typed

	day       phrase.Day
	otherDays []phrase.Day
}

// Day returns the day that the line names, if it names one. Only "tomorrow" or a
// date with its year can be after today.
func (m Meal) Day(today nutrition.Date) (nutrition.Date, bool) { return m.day.On(today) }

// DayUnclear reports whether the line puts the meal in the past without saying which day: "last week".
func (m Meal) DayUnclear() bool { return m.day.Unclear() }

// SpansDays reports whether some of the foods were eaten on another day than Day.
func (m Meal) SpansDays(today nutrition.Date) bool {
	first, _ := m.Day(today)
	return slices.ContainsFunc(m.otherDays, func(d phrase.Day) bool {
		other, _ := d.On(today)
		return other != first
	})
}

// Read splits a line into foods and says how sure it is of each. A saved meal
// gives the parts of its own line. A blank line gives no parts, and nor does one
// that says only what was not eaten.
func (c *Catalog) Read(line string, p Pantry) []Part { return c.ReadMeal(line, p).Parts }

// ReadMeal is Read, with what else the line says.
func (c *Catalog) ReadMeal(line string, p Pantry) Meal { return readWith(c.newReader(p), line) }

// ReadIngredients is ReadMeal for a recipe: foods are raw or dry unless the
// line says that they are cooked, and each counts in full.
func (c *Catalog) ReadIngredients(line string, p Pantry) Meal {
	r := c.newReader(p)
	r.Ingredients = true
	return readWith(r, line)
}

// ReadName reads a line whose figures are given apart from it. The first match of its one part has
// the line as a name, less any day or suggestion's calories. The part is Stated if the line has figures too.
func (c *Catalog) ReadName(line string) Meal {
	r := c.newReader(Pantry{})
	r.Brief = true
	return mealOf(r, r.ReadName(line))
}

func readWith(r *decide.Reader, line string) Meal { return mealOf(r, r.Read(line)) }

func mealOf(r *decide.Reader, read decide.Meal) Meal {
	meal := Meal{LeftOut: read.LeftOut, day: read.Line.Day, otherDays: read.Line.OtherDays}
	for _, p := range read.Parts {
		part := partOf(p)
		// A caller that gives no learned foods cannot ask for a weight, and gets a question.
		if p.Unweighed != nil && !r.FromHistory {
			serving := matchOf(*p.Unweighed)
			part.Verdict, part.Matches, part.Unweighed = Unknown, nil, &serving
		}
		meal.Parts = append(meal.Parts, part)
	}
	return meal
}

func partOf(p decide.Part) Part {
	verdicts := [...]Verdict{decide.Log: Sure, decide.Ask: Doubtful, decide.NotFound: Unknown}
	part := Part{
		Text: p.Text, Phrase: p.Phrase, Name: p.Name, Verdict: verdicts[p.Verdict],
		Servings: p.Servings, Midpoint: p.Midpoint, Stated: p.Stated,
		Remembered: p.Remembered, UnitRemembered: p.UnitRemembered, Unreduced: p.Unreduced,
		InPassing: p.InPassing, Overlaps: p.Overlaps,
	}
	for _, o := range p.Options {
		part.Matches = append(part.Matches, matchOf(o))
	}
	return part
}

func matchOf(o decide.Option) Match {
	m := Match{Ref: o.Ref, Item: o.Item, StandsInFor: o.StandsInFor}
	if o.Food != nil {
		m.Detail = o.Food.Detail
	}
	return m
}
