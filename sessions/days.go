package sessions

import (
	"database/sql"

	"clubfuel/nutrition"
)

const dayColumns = `day, items, calories, fat_calories, unknown_fat_calories, fat, protein, carbs`

// Days returns every day from one to another, both included, logged or not.
func (s *Session) Days(from, to nutrition.Date) ([]nutrition.Day, error) {
	logged, err := loadDays(s.store.readers, `member = ?`, s.member.row, from, to)
	return fillDays(logged[s.member.row], s.member.targets, from, to), err
}

// loadDays reads the logged days of the members that a constant condition
// picks, by member and in order.
func loadDays(from *statements, members string, arg any, firstDay, lastDay nutrition.Date) (map[int64][]nutrition.Day, error) {
	days := map[int64][]nutrition.Day{}
	// Plain integers, since database/sql fills named ones through reflection.
	var member, date, items, calories, fatCalories, unknown, fat, protein, carbs int64
	err := from.each(func(rows *sql.Rows) error {
		err := rows.Scan(&member, &date, &items, &calories, &fatCalories, &unknown, &fat, &protein, &carbs)
		days[member] = append(days[member], nutrition.Day{Date: nutrition.Date(date), Totals: nutrition.Totals{
			Items: int(items), Calories: nutrition.Amount(calories),
			FatCalories: nutrition.Amount(fatCalories), UnknownFatCalories: nutrition.Amount(unknown),
			Fat: nutrition.Amount(fat), Protein: nutrition.Amount(protein), Carbs: nutrition.Amount(carbs),
		}})
		return err
	}, `SELECT member, `+dayColumns+` FROM days WHERE `+members+` AND day BETWEEN ? AND ? ORDER BY member, day`,
		arg, firstDay, lastDay)
	return days, err
}

func fillDays(logged []nutrition.Day, targets targetHistory, from, to nutrition.Date) []nutrition.Day {
	days := make([]nutrition.Day, to-from+1)
	for i := range days {
		date := from + nutrition.Date(i)
		days[i] = nutrition.Day{Date: date, Limits: targets.on(date).Limits()}
	}
	for _, day := range logged {
		if day.Date >= from && day.Date <= to {
			days[day.Date-from].Totals = day.Totals
		}
	}
	return days
}

func (s *Session) countOn(day nutrition.Date) (int, error) {
	if entries, loaded := s.days[day]; loaded {
		return len(entries), nil
	}
	count, _, err := first(s.store.readers, scanValue[int],
		`SELECT items FROM days WHERE member = ? AND day = ?`, s.member.row, day)
	return count, err
}

func (c *Change) gain(e Entry) { c.totals[e.Date] = c.totals[e.Date].Plus(e.Totals()) }
func (c *Change) lose(e Entry) { c.totals[e.Date] = c.totals[e.Date].Minus(e.Totals()) }

func addToDay(t *tx, day nutrition.Date, gain nutrition.Totals) {
	t.exec(`INSERT INTO days (member, `+dayColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET
			items = items + excluded.items,
			calories = calories + excluded.calories,
			fat_calories = fat_calories + excluded.fat_calories,
			unknown_fat_calories = unknown_fat_calories + excluded.unknown_fat_calories,
			fat = fat + excluded.fat, protein = protein + excluded.protein, carbs = carbs + excluded.carbs`,
		t.member, day, gain.Items, gain.Calories, gain.FatCalories, gain.UnknownFatCalories, gain.Fat, gain.Protein, gain.Carbs)
	if gain.Items < 0 {
		t.exec(`DELETE FROM days WHERE member = ? AND day = ? AND items = 0`, t.member, day)
	}
}
