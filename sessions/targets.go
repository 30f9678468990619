package sessions

import (
	"cmp"
	"database/sql"
	"math"
	"slices"

	"clubfuel/nutrition"
)

// A Goal is a personal limit. A zero figure leaves the default in force.
type Goal struct {
	nutrition.Limits
	// The member of staff who set it; empty if the member did.
	StaffUser, StaffName string
}

// Set reports whether the goal replaces any default.
func (g Goal) Set() bool { return g.Limits != nutrition.Limits{} }

// Targets are what decides a day's limits.
type Targets struct {
	Sex  nutrition.Sex
	Goal Goal
}

// Limits returns the goal's figures, and the sex's where it has none.
func (t Targets) Limits() nutrition.Limits {
	usual := t.Sex.Limits()
	return nutrition.Limits{
		Calories:   cmp.Or(t.Goal.Calories, usual.Calories),
		FatPercent: cmp.Or(t.Goal.FatPercent, usual.FatPercent),
	}
}

// A dated value holds from a day on, until one set later takes over.
type dated[T any] struct {
	change ID
	from   nutrition.Date
	value  T
}

// A timeline is in the order set. Undoing a change just takes its value out.
type timeline[T any] []dated[T]

func (l timeline[T]) on(day nutrition.Date) (value T) {
	for _, d := range slices.Backward(l) {
		if d.from <= day {
			return d.value
		}
	}
	return value
}

func (l timeline[T]) without(change ID) timeline[T] {
	return slices.DeleteFunc(slices.Clone(l), func(d dated[T]) bool { return d.change == change })
}

type targetHistory struct {
	sexes timeline[nutrition.Sex]
	goals timeline[Goal]
}

func (h targetHistory) on(day nutrition.Date) Targets {
	return Targets{Sex: h.sexes.on(day), Goal: h.goals.on(day)}
}

// loadTargets reads the histories of the members that a constant condition picks.
func loadTargets(from *statements, members string, arg any) (map[int64]targetHistory, error) {
	histories := map[int64]targetHistory{}
	var member int64
	err := from.each(func(rows *sql.Rows) error {
		var d dated[nutrition.Sex]
		err := rows.Scan(&member, &d.change, &d.from, &d.value)
		histories[member] = targetHistory{sexes: append(histories[member].sexes, d)}
		return err
	}, `SELECT member, added_by, from_day, sex FROM sexes WHERE `+members+` ORDER BY member, added_by`, arg)
	if err != nil {
		return nil, err
	}
	err = from.each(func(rows *sql.Rows) error {
		var d dated[Goal]
		g := &d.value
		err := rows.Scan(&member, &d.change, &d.from, &g.Calories, &g.FatPercent, &g.StaffUser, &g.StaffName)
		h := histories[member]
		h.goals = append(h.goals, d)
		histories[member] = h
		return err
	}, `SELECT member, added_by, from_day, calories, fat_percent, staff_user, staff_name
		FROM goals WHERE `+members+` ORDER BY member, added_by`, arg)
	return histories, err
}

// Targets returns the sex and the goal that a day has.
func (s *Session) Targets(day nutrition.Date) Targets { return s.member.targets.on(day) }

// SetSex applies from a day on, and the member's very first choice to earlier
// days too. The zero Sex returns to the default.
func (c *Change) SetSex(from nutrition.Date, sex nutrition.Sex) {
	sexes := c.next.targets.sexes
	if sex != "" && !slices.ContainsFunc(sexes, func(d dated[nutrition.Sex]) bool { return d.value != "" }) {
		from = math.MinInt32
	}
	c.next.targets.sexes = append(slices.Clip(sexes), dated[nutrition.Sex]{c.ID, from, sex})
	c.step(func(t *tx) { t.exec(`INSERT INTO sexes VALUES (?, ?, ?, ?)`, t.member, c.ID, from, sex) })
}

// SetGoal applies from a day on.
func (c *Change) SetGoal(from nutrition.Date, g Goal) {
	c.next.targets.goals = append(slices.Clip(c.next.targets.goals), dated[Goal]{c.ID, from, g})
	c.step(func(t *tx) {
		t.exec(`INSERT INTO goals VALUES (?, ?, ?, ?, ?, ?, ?)`,
			t.member, c.ID, from, g.Calories, g.FatPercent, g.StaffUser, g.StaffName)
	})
}
