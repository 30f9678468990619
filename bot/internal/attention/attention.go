// Package attention decides which members a coach should have a word with. Its
// concerns are prompts for a conversation, never a diagnosis.
package attention

import (
	"fmt"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

// JudgedDays is how many finished days make the week that is judged.
const JudgedDays = 7

// Span is how many days, with today, the rules look at.
const Span = 1 + JudgedDays + max(baselineDays, maxSilentDays)

// The thresholds.
const (
	littleCaloriePercent = 70 * nutrition.One // of the day's limit
	littleFatPercent     = 20 * nutrition.One
	littleOnDays         = 3

	dropPercent        = 25 * nutrition.One
	baselineDays       = 21 // before the judged week
	dropLoggedDays     = 4  // at least, in the judged week
	baselineLoggedDays = 7  // at least, in the baseline

	silentDays    = 3
	regularOnDays = 4 // of the JudgedDays that end with their last log
	// After this long a silence is no longer news.
	maxSilentDays = 14

	overCaloriePercent = 10 * nutrition.One // past the limit, on average
	overFatPercent     = 40 * nutrition.One
	overLoggedDays     = 3
)

const hundredPercent = 100 * nutrition.One

// A Kind is a reason for attention. The more pressing come first.
type Kind int

// The kinds, and None, which sorts after them.
const (
	LoggingLittle Kind = iota
	Dropped
	Silent
	Over
	None
)

// A Concern is one reason for attention, with its figures in words.
type Concern struct {
	Kind Kind
	Text string
	// OnlyFat says that LoggingLittle comes from the fat share alone.
	OnlyFat bool
}

// Concerns lists why a member needs attention, most pressing first. There must
// be at least Span days, ending with today, which is unfinished and only ever
// ends a silence. defaultLimit says that the member has no calorie goal.
func Concerns(days []nutrition.Day, defaultLimit bool) []Concern {
	weekStart := len(days) - 1 - JudgedDays
	week, baseline := days[weekStart:len(days)-1], days[weekStart-baselineDays:weekStart]
	all := []Concern{
		loggingLittle(week),
		{Kind: Dropped, Text: dropped(week, baseline)},
		{Kind: Silent, Text: silent(days)},
		{Kind: Over, Text: over(week, defaultLimit)},
	}
	return slices.DeleteFunc(all, func(c Concern) bool { return c.Text == "" })
}

// MostPressing returns the kind of the first concern, or None.
func MostPressing(concerns []Concern) Kind {
	if len(concerns) == 0 {
		return None
	}
	return concerns[0].Kind
}

func loggingLittle(week []nutrition.Day) Concern {
	var light []nutrition.Day
	var lean, either int
	for _, day := range week {
		share := tellingShare(day.Totals)
		isLight := day.Logged() && day.Calories < day.Limits.Calories.Percent(littleCaloriePercent)
		isLean := share.Known() && share.Compare(littleFatPercent) < 0
		if isLight {
			light = append(light, day)
		}
		if isLean {
			lean++
		}
		if isLight || isLean {
			either++
		}
	}
	if either < littleOnDays {
		return Concern{}
	}
	var signs []string
	if len(light) > 0 {
		signs = append(signs, fmt.Sprintf("under %v%% of the limit on %d of the last %d days, at %s Cal a day",
			littleCaloriePercent, len(light), JudgedDays, nutrition.AverageOf(light).Calories.Calories()))
	}
	if lean > 0 {
		signs = append(signs, fmt.Sprintf("under %v%% fat on %d of the last %d days", littleFatPercent, lean, JudgedDays))
	}
	return Concern{Kind: LoggingLittle, Text: "Logging little: " + strings.Join(signs, "; "), OnlyFat: len(light) == 0}
}

// tellingShare returns the share of fat, which is unknown if it would rest on under half of the calories.
func tellingShare(t nutrition.Totals) nutrition.Share {
	if 2*t.UnknownFatCalories > t.Calories {
		return nutrition.Share{}
	}
	return t.FatShare()
}

func dropped(week, baseline []nutrition.Day) string {
	now, before := nutrition.AverageOf(week), nutrition.AverageOf(baseline)
	if now.Days < dropLoggedDays || before.Days < baselineLoggedDays || before.Calories == 0 {
		return ""
	}
	// After a lowered goal, only what falls short of the new one counts as a drop.
	expected := before.Calories
	if now.Limits.Calories < before.Limits.Calories {
		expected = min(expected.Scale(now.Limits.Calories, before.Limits.Calories), now.Limits.Calories)
	}
	if now.Calories > expected-expected.Percent(dropPercent) {
		return ""
	}
	return fmt.Sprintf("Dropped %s%%: %s Cal a day in the last %d days, from %s in the %d before",
		hundredPercent.Scale(before.Calories-now.Calories, before.Calories).Plain(0),
		now.Calories.Calories(), JudgedDays, before.Calories.Calories(), baselineDays)
}

func silent(days []nutrition.Day) string {
	last := len(days) - 1
	for last >= 0 && !days[last].Logged() {
		last--
	}
	since := len(days) - 2 - last // finished days
	if since < silentDays || since > maxSilentDays {
		return ""
	}
	if nutrition.AverageOf(days[last+1-JudgedDays:last+1]).Days < regularOnDays {
		return ""
	}
	return fmt.Sprintf("Silent for %d days, after logging regularly until %s", since, days[last].Date.Time().Format("Jan 2"))
}

func over(week []nutrition.Day, defaultLimit bool) string {
	a := nutrition.AverageOf(week)
	if a.Days < overLoggedDays {
		return ""
	}
	var signs []string
	var advice string
	if limit := a.Limits.Calories; a.Calories >= limit+limit.Percent(overCaloriePercent) {
		signs = append(signs, fmt.Sprintf("%s Cal a day (%s%% past the limit)",
			a.Calories.Calories(), hundredPercent.Scale(a.Calories-limit, limit).Plain(0)))
		if defaultLimit {
			advice = ". That limit is the default: an athlete may need a goal of their own"
		}
	}
	if share := tellingShare(a.Sum); share.Known() && share.Compare(overFatPercent) > 0 {
		signs = append(signs, fmt.Sprintf("%v fat (past %v%%)", share, overFatPercent))
	}
	if len(signs) == 0 {
		return ""
	}
	return fmt.Sprintf("Over: %s in the last %d days%s", strings.Join(signs, " and "), JudgedDays, advice)
}
