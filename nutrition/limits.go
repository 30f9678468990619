package nutrition

// Sex picks the recommended limits. The zero value is a member who has not
// chosen, and has the limits for men.
type Sex string

// The choices.
const (
	Male   Sex = "male"
	Female Sex = "female"
)

// Limits are a day's maximum calories and the percentage of them from fat.
type Limits struct {
	Calories   Amount
	FatPercent Amount
}

// Limits returns the recommended daily maximum.
func (s Sex) Limits() Limits {
	if s == Female {
		return Limits{Calories: femaleCalories, FatPercent: recommendedFatPercent}
	}
	return Limits{Calories: maleCalories, FatPercent: recommendedFatPercent}
}

// FatCalories returns the maximum calories from fat.
func (l Limits) FatCalories() Amount { return l.Calories.Percent(l.FatPercent) }
