package nutrition

import "time"

// A Date is a calendar day, counted from 1 January 1970. It has no zone, so
// adding 1 gives the next day whatever the clocks do.
type Date int32

const secondsPerDay = 24 * 60 * 60

// DateOf returns the day that t falls on in its own location.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// NewDate returns that day, and whether the calendar has it.
func NewDate(year int, month time.Month, day int) (Date, bool) {
	t := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return DateOf(t), t.Year() == year && t.Month() == month && t.Day() == day
}

// Time returns the day's midnight in UTC, for formatting.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String writes the ISO form: 2026-03-28.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }
