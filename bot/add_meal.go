package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/when"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

const (
	maxMealParts  = 20
	maxDraftParts = 2 * maxMealParts // with those that were typed in others' places
	quickAddName  = "Quick add"      // for figures that were typed with no food
)

// A meal is a typed line, kept as a draft for its questions and swaps. What has
// been logged of it may have changed since, so the diary outranks it.
type meal struct {
	ID      sessions.ID    `json:"id"`
	Day     nutrition.Date `json:"day"`
	Change  sessions.ID    `json:"change,omitempty"` // that logged it; zero while nothing is logged
	Parts   []mealPart     `json:"parts"`
	LeftOut []string       `json:"leftOut,omitempty"`
}

type mealPart struct {
	foods.Part
	Picked int         `json:"picked,omitempty"` // index of the match that is logged
	Entry  sessions.ID `json:"entry,omitempty"`  // zero until logged
	// Dropped says that the member skipped the part, or typed another in its place.
	Dropped bool `json:"replaced,omitempty"`
	// Times is the "servings" option, which the matches already include.
	Times nutrition.Amount `json:"times,omitempty"`
}

func (p mealPart) pending() bool { return p.Entry == 0 && !p.Dropped }

func (p mealPart) ready() bool { return p.pending() && p.Verdict == foods.Sure }

func (p mealPart) name() string { return cmp.Or(p.Name, p.Text) }

func (p mealPart) match() foods.Match { return p.Matches[p.Picked] }

// product is the name that the member typed, if the match is a generic in its place.
func (p mealPart) product(r *request) string {
	if p.match().StandsInFor == "" {
		return ""
	}
	unit := p.match().Item.Portion.Unit
	isAmount := func(typed string) bool { return typed != "" && typed == unit || isMeasure(r, typed) }
	_, name := cutAmount(r, p.name(), isAmount)
	name = cutLastAmount(r, name, isAmount)
	if brand := p.match().StandsInFor; !strings.Contains(foods.Key(name), foods.Key(brand)) {
		return brand + " " + name // it was named apart: a burger from Five Guys
	}
	return name
}

// addMeal looks a line up. From a question's form, it stands in for that part.
func addMeal(r *request, a args, day nutrition.Date, line string, servings nutrition.Amount) (*reply.Reply, error) {
	pantry, err := loadPantry(r)
	if err != nil {
		return nil, err
	}
	read := r.foods.ReadMeal(line, pantry)
	parts, err := mealParts(read, line, servings)
	if err != nil {
		return nil, err
	}
	m := &meal{ID: r.session.NewDraftID(), Day: day}
	if a.has("meal") {
		var asked *mealPart
		if m, asked, err = pendingPart(r, a); err != nil {
			return nil, err
		}
		asked.Dropped = true
	} else if m.Day, err = dayOfMeal(r, a, day, read); err != nil {
		return nil, err
	}
	m.Parts, m.LeftOut = append(m.Parts, parts...), append(m.LeftOut, read.LeftOut...)
	if len(m.Parts) > maxDraftParts {
		return nil, longLine()
	}
	return logMeal(r, m, nil)
}

// dayOfMeal returns the day that a line names, unless the day option was given.
func dayOfMeal(r *request, a args, day nutrition.Date, read foods.Meal) (nutrition.Date, error) {
	named, found := read.Day(r.today)
	switch {
	case a.has("day"):
	case read.DayUnclear():
		return 0, reply.Refuse("Which day was that?", "Not logged: please name the day, such as `on Saturday` or `3 Oct`.")
	case found && read.SpansDays(r.today):
		return 0, reply.Refuse("That is more than one day", "Not logged: a line is for one day. Please add each day's food by itself.")
	case found:
		return when.ParseDayToWrite(named.String(), r.today)
	}
	return day, nil
}

// mealParts multiplies and checks what was read of a line.
func mealParts(read foods.Meal, line string, servings nutrition.Amount) ([]mealPart, error) {
	if len(read.Parts) > maxMealParts {
		return nil, longLine()
	}
	if len(read.Parts) == 0 && len(read.LeftOut) == 0 {
		read.Parts = []foods.Part{{Text: line, Name: line, Verdict: foods.Unknown, Servings: nutrition.One}}
	}
	var parts []mealPart
	for _, part := range read.Parts {
		if err := cmp.Or(checkStated(part), scalePart(&part, servings)); err != nil {
			return nil, err
		}
		if part.Stated {
			part.Matches[0].Item.Name = cmp.Or(part.Matches[0].Item.Name, quickAddName)
		}
		parts = append(parts, mealPart{Part: part, Times: servings})
	}
	return parts, nil
}

func longLine() error {
	return reply.Refuse("That is a long line", fmt.Sprintf("I take up to %d foods in one line. Please split it in two.", maxMealParts))
}

// checkStated holds figures that were typed in the line to the rule for options.
func checkStated(part foods.Part) error {
	if part.Stated && !part.Matches[0].Item.Plausible() {
		return tooMuchFat(part.Matches[0].Item.Facts)
	}
	return nil
}

// scalePart multiplies every match, and drops those that no diary would take.
func scalePart(part *foods.Part, servings nutrition.Amount) error {
	if part.Servings = part.Servings.Scale(servings, nutrition.One); part.Servings == 0 || part.Servings > nutrition.MaxServings {
		// No count of servings, and perhaps grams: the figures will be for all that was typed.
		part.Name, part.Servings = part.Text, servings
	}
	var fitting []foods.Match
	var tooLarge error
	for i, match := range part.Matches {
		match.Item = match.Item.Scale(servings, nutrition.One)
		err := checkSize(match.Item)
		if err != nil && i == 0 && part.Verdict == foods.Sure {
			return err
		}
		if tooLarge = cmp.Or(tooLarge, err); err == nil {
			fitting = append(fitting, match)
		}
	}
	if part.Matches = fitting; len(fitting) == 0 {
		return tooLarge
	}
	return nil
}

// logMeal logs the parts that have become sure, all under the line's one Undo,
// and shows the meal. If learn is not nil, it adds what the member's answer taught.
func logMeal(r *request, m *meal, learn func(*sessions.Change)) (*reply.Reply, error) {
	change, commit := r.session.Note(), (*sessions.Change).Commit
	if slices.ContainsFunc(m.Parts, mealPart.ready) {
		var err error
		if change, err = r.session.Extend(m.Change, m.Day); err != nil {
			return nil, err
		}
		m.Change, commit = change.ID, r.commit
	}
	for i, p := range m.Parts {
		if !p.ready() {
			continue
		}
		item := p.match().Item
		m.Parts[i].Entry = change.Add(sessions.Entry{Date: m.Day, Item: item, StandsInFor: p.product(r)}).ID
		if p.Stated && p.Picked == 0 && item.Source == "" {
			change.Learn(lessonOf(r, item, sessions.Typed))
		}
	}
	if learn != nil {
		learn(change)
	}
	m.keep(change)
	if err := commit(change); err != nil {
		return nil, err
	}
	return mealReply(r, m)
}

func (m *meal) keep(change *sessions.Change) {
	if slices.ContainsFunc(m.Parts, mealPart.pending) {
		change.KeepQuestion(m.ID, m)
	} else {
		change.KeepDraft(m.ID, m)
	}
}

func mealAt(r *request, a args, part int) (*meal, *mealPart, error) {
	m := &meal{}
	found, err := r.session.Draft(a.id("meal"), m)
	if err != nil {
		return nil, nil, err
	}
	if !found || part < 0 || part >= len(m.Parts) {
		return nil, nil, expired()
	}
	return m, &m.Parts[part], nil
}
