package view

import (
	"fmt"
	"slices"

	"clubfuel/bot/internal/reply"
	"clubfuel/nutrition"
)

// Averages describes consecutive days. Today is unfinished, so it counts only
// if it is the one day asked for.
func Averages(days []nutrition.Day, today nutrition.Date) []string {
	finished, note := days, ""
	if last := days[len(days)-1]; last.Date == today && len(days) > 1 {
		finished, note = days[:len(days)-1], " before today"
	}
	a := nutrition.AverageOf(finished)
	logged := fmt.Sprintf("Logged on %d of %s%s.", a.Days, reply.Count(len(finished), "day"), note)
	switch {
	case finished[0].Date == today && a.Days == 0:
		return []string{"Nothing logged yet."}
	case finished[0].Date == today:
		return append([]string{"So far:"}, averageLines(finished)...)
	case a.Days == 0:
		return []string{logged}
	}
	return append([]string{logged, "On an average logged day:"}, averageLines(finished)...)
}

func averageLines(days []nutrition.Day) []string {
	a := nutrition.AverageOf(days)
	share, protein := "unknown", ""
	if s := a.Sum.FatShare(); s.Known() {
		share = fmt.Sprintf("%v (%s)", s, s.Class())
	}
	if a.Limits.Protein > 0 {
		protein = "**Protein** " + proteinOfGoal(a.Protein, a.Limits.Protein)
	}
	fat, fatCalories := knownFatOf(days)
	fromFat := Unknown
	if fat.Known {
		fromFat = fatCalories.Calories()
	}
	notes := unknownNotes(a.Sum)
	if len(notes) > 0 && a.Days > 1 { // the lines above them are for one day
		notes[len(notes)-1] += fmt.Sprintf(" That is the total of the %d days.", a.Days)
	}
	return append([]string{
		"**Calories** " + a.Calories.Calories() + " of " + a.Limits.Calories.Calories(),
		"**From fat** " + fromFat + " of " + a.Limits.FatCalories().Calories(),
		"**Fat share** " + share,
		protein,
		gramsLine(fat, a.Protein, a.Carbs),
	}, notes...)
}

// knownFatOf averages over the days on which any fat is known, as an Average
// does for protein and carbohydrate.
func knownFatOf(days []nutrition.Day) (grams nutrition.Figure, calories nutrition.Amount) {
	a := nutrition.AverageOf(slices.DeleteFunc(slices.Clone(days), func(d nutrition.Day) bool { return !knownFat(d.Totals).Known }))
	return nutrition.Figure{Amount: a.PerDay(a.Sum.Fat), Known: a.Days > 0}, a.FatCalories
}
