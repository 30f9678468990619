package phrase

import (
	"time"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Day is a day as a line names it. The zero Day is no day.
type Day struct {
	kind    dayKind
	ago     int
	weekday time.Weekday
	year    int // zero for the latest that has had the date
	month   time.Month
	date    int
	bare    bool // a weekday or a date with no "on" or "last"
}

type dayKind uint8

const (
	noDay dayKind = iota
	daysAgo
	onWeekday
	lastWeekday // never today
	onDate
	onDayOfMonth
	unclearDay // last week

	daysInWeek = 7
	longestAgo = 31 * one

	// tagDay marks the talk that a day has become.
	tagDay = "day"
)

// Unclear reports whether the line puts the meal in the past without saying which day.
func (d Day) Unclear() bool { return d.kind == unclearDay }

// IsSurelyAnother reports whether the day is not today, and cannot be part of what a food is called, as those of
// "Taco Tuesday" and "chili batch Dec 27" are.
func (d Day) IsSurelyAnother() bool { return d.kind != noDay && !d.bare && d != Day{kind: daysAgo} }

// On returns the date meant, which is after today only for "tomorrow" or a date with its year.
func (d Day) On(today nutrition.Date) (nutrition.Date, bool) {
	switch d.kind {
	case daysAgo:
		return today - nutrition.Date(d.ago), true
	case onWeekday, lastWeekday:
		ago := (int(today.Time().Weekday()-d.weekday) + daysInWeek) % daysInWeek
		if ago == 0 && d.kind == lastWeekday {
			ago = daysInWeek
		}
		return today - nutrition.Date(ago), true
	case onDayOfMonth:
		for today.Time().Day() != d.date {
			today--
		}
		return today, true
	case onDate:
		if d.year > 0 {
			return nutrition.NewDate(d.year, d.month, d.date)
		}
		for year := today.Time().Year(); year >= today.Time().Year()-1; year-- {
			if date, ok := nutrition.NewDate(year, d.month, d.date); ok && date <= today {
				return date, true
			}
		}
	}
	return today, false
}

// dayAt reads the day that tokens[from:to] name, if one starts at tokens[i].
func dayAt(lex *lexicon.Lexicon, tokens []token, i int) (day Day, from, to int) {
	t, before, next := tokens[i], at(tokens, i-1), at(tokens, i+1)
	count, end := int(t.Value/one), i+2
	if next.Text == "of" { // a couple of days, the 3rd of May
		end++
	}
	period, after := at(tokens, end-1), at(tokens, end)
	if t.Tag == "short" && (before.Text == "on" || isPast(before) || next.Text == ":" || isFood(before) && lex.InSet("part of day", next.Text) || i == 0 && opensDay(lex, next) && at(tokens, 2).Role != lexicon.Gauge) {
		t.Tag = "weekday"
	}
	switch {
	case t.Value > 0 && t.Value <= longestAgo && (period.Text == "day" || period.Text == "night") && (after.Text == "ago" || after.Text == "back"):
		return Day{kind: daysAgo, ago: count}, i, end + 1
	case period.Text == "week" && after.Text == "ago" && (t.Role == lexicon.Article || t.Role == lexicon.Number && t.Value%one == 0):
		return Day{kind: daysAgo, ago: daysInWeek * count}, i, end + 1
	case isDate(t) && period.Tag == "month" && (i == 0 && after.Role != lexicon.Word || end == len(tokens) || yearAt(tokens, end) > 0 || before.Text == "on" || before.Text == "the"):
		return withYear(Day{kind: onDate, month: time.Month(period.Value / one), date: count, bare: before.Text != "on" && before.Text != "the"}, tokens, i, end)
	case isDate(t) && t.Role == lexicon.Idle && before.Text == "the" && at(tokens, i-2).Text == "on" && (next.Role != lexicon.Word || isFood(next)) && next.Role != lexicon.Gauge:
		return Day{kind: onDayOfMonth, date: count}, i - 1, i + 1 // unlike "on the 9th hole"
	case t.Role != lexicon.Day:
	case t.Tag == "":
		return Day{kind: daysAgo, ago: count}, i, i + 1
	case t.Tag == "unclear":
		return Day{kind: unclearDay}, i, i + 1
	case t.Tag == "holiday" && (i == 0 && firstWord(t) == "on" || next.Role != lexicon.Word): // unlike "snacked on Halloween candy"
		return Day{kind: onDate, month: time.Month(count / 100), date: count % 100}, i, i + 1
	case t.Tag == lexicon.TagDate:
		if date, err := time.Parse(time.DateOnly, t.Text); err == nil {
			return Day{kind: onDate, year: date.Year(), month: date.Month(), date: date.Day()}, i, i + 1
		}
	case t.Tag == "ahead" && before.Text != "for" && before.Text != "is" && !before.Is(lexicon.Ordinary):
		return Day{kind: daysAgo, ago: -count}, i, i + 1
	case t.Tag == "weekday" && (before.Text == "next" || before.Text == "coming"): // it has not been yet, and dates no meal
	case t.Tag == "weekday" && isPast(before):
		return Day{kind: lastWeekday, weekday: time.Weekday(count)}, i, i + 1
	case t.Tag == "weekday" && (before.Text == "on" || t.Possessive || (i == 0 || tokens[0].Tag == tagDay) && next.Text != "roast" || !isFood(next)):
		return Day{kind: onWeekday, weekday: time.Weekday(count), bare: before.Text != "on"}, i, i + 1
	case t.Tag == "month" && isDate(next) && (before.Text == "on" || i == 0 || at(tokens, i+2).Role == lexicon.Talk || yearAt(tokens, i+2) > 0):
		return withYear(Day{kind: onDate, month: time.Month(count), date: int(next.Value / one), bare: before.Text != "on"}, tokens, i, i+2)
	}
	return Day{}, i, i
}

// withYear takes in the year that follows the date at tokens[from:to], if one does.
func withYear(day Day, tokens []token, from, to int) (Day, int, int) {
	year := yearAt(tokens, to)
	if year == 0 {
		return day, from, to
	}
	day.year = int(tokens[year].Value / one)
	return day, from, year + 1
}

// yearAt returns the place of a year that stands at tokens[i] or after a comma there, or else zero.
func yearAt(tokens []token, i int) int {
	const first, last = 2020 * one, 2099 * one
	if at(tokens, i).Text == "," {
		i++
	}
	t, next := at(tokens, i), at(tokens, i+1)
	if t.Role != lexicon.Number || t.Value < first || t.Value > last || t.Value%one != 0 || next.Role == lexicon.Unit || next.Role == lexicon.Nutrient {
		return 0
	}
	return i
}

func isPast(t token) bool { return t.Text == "last" || t.Text == "past" }

// opensDay reports whether a word shows that the "sat" or "sun" before it is a day.
func opensDay(lex *lexicon.Lexicon, t token) bool {
	return t.Role == lexicon.Number || t.Is(lexicon.Meal) || lex.InSet("part of day", t.Text) || t.Text == "am" || t.Text == "pm"
}

func isDate(t token) bool {
	return (t.Role == lexicon.Number || t.Role == lexicon.Idle) && t.Value >= one && t.Value <= longestAgo && t.Value%one == 0
}
