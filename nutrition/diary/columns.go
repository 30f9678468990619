package diary

import (
	"regexp"
	"slices"
	"strings"
)

// A role is what a column holds. Columns without one are never kept.
type role int

const (
	dateRole role = iota
	nameRole
	mealRole
	caloriesRole
	kilojoulesRole
	fatRole
	proteinRole
	carbsRole
	amountRole
	unitRole
	gramsRole
	deletedRole
	sourceRole
	roleCount
)

func (r role) isFigure() bool { return caloriesRole <= r && r <= carbsRole }

// A heading is one way to name a column, as fold writes it.
type heading struct {
	role    role
	pattern *regexp.Regexp
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

func nutrient(names string) *regexp.Regexp {
	const grams = `(g|gr|grams?|grammes?)`
	return whole(`(total|daily|` + grams + `(of|de)?)?(` + names + `)(total|totales|totaux|eaten|consumed|intake)?((in|en)?` + grams + `)?`)
}

const (
	calorieWords = `(k?cals?|(kilo)?calories?|kalorien|calorias)`
	energyWords  = `(energy|energie)`
	eatenWords   = `(food|eaten|consumed|intake|in|consommees)`
)

// headings are in order of preference. Whole names must match, so that
// Saturated fat, Fat % and Target fat are not Fat.
var headings = []heading{
	{dateRole, whole(`(log|entry|diary|meal)?(date|datum|fecha)((and|et)?(time|heure)|eaten|logged|[ymdaj]{3,10})?`)},
	{dateRole, whole(`day|jour|timestamp|when|logged(at|on)`)},
	{nameRole, foodHeading},
	{nameRole, whole(`item|itemname|dish|product|produit|plat|mealname`)},
	{nameRole, whole(`name|nom`)},
	{nameRole, whole(`description|what|entry`)},
	{mealRole, mealHeading},
	{mealRole, whole(`group|type`)},
	{caloriesRole, eatenHeading},
	{caloriesRole, whole(`(total|daily)` + calorieWords + `(kcal)?|` + calorieWords + `totale?s?`)},
	{caloriesRole, whole(`((total)?` + energyWords + `(in|en)?)?` + calorieWords + `(k?cal)?`)},
	{kilojoulesRole, whole(`((total)?` + energyWords + `(in|en)?|calories)?(kj|kilojoules?)`)},
	{fatRole, nutrient(`fats?|lipids?|lipides?|gras|graisses?|matieres?grasses?|fett|grasas?`)},
	{proteinRole, nutrient(`protein[ea]?s?|prot|eiweiß`)},
	{carbsRole, nutrient(`carbs?|carbohydrates?|glucides?|kohlenhydrate|carbohidratos`)},
	{amountRole, whole(`amount|quantit[ye]|qty|servingqty|servings|portions?`)},
	{unitRole, whole(`units?|unite|servingsize`)},
	{gramsRole, whole(`grams|grammes|(amount|quantit[ye]|portion)g`)},
	{deletedRole, whole(`deleted`)},
	{sourceRole, whole(`source`)},
}

var (
	// These three prove that a table is about food.
	foodHeading  = whole(`foods?(name|items?|eaten|description|(and|or)?drinks?)?|whatiate|(nomdel)?aliments?|nourriture|lebensmittel|alimento`)
	mealHeading  = whole(`meals?(type)?|repas|mahlzeit`)
	eatenHeading = whole(`(total)?(` + eatenWords + calorieWords + `|` + calorieWords + eatenWords + `)(kcal)?`)

	energyHeading = whole(energyWords)
	unitHeading   = whole(`g|gr|grams?|mg|μg|k?cal|kj|%`)

	// A table with no plain Calories column may have one such as Est. calories.
	someCalories  = regexp.MustCompile(`calorie|kcal|cals$`)
	otherCalories = regexp.MustCompile(`fat|lipid|gras|prot|carb|gluc|alco|target|goal|objectif|budget|limit|max|` +
		`remain|left|rest|net|burn|brul|depens|out|exerci|activ|expend|bmr|tdee|basal|mainten|` +
		`deficit|surplus|balance|diff|per|par|each|serving|portion|avg|average|cumul|running|week|%|\d`)
)

// A layout says which column of a table has which role.
type layout struct {
	keys    []string // the headings, folded
	columns [roleCount][]int
}

func layoutOf(cells []string) layout {
	var l layout
	for _, cell := range cells {
		l.keys = append(l.keys, fold(cell))
	}
	for _, h := range headings {
		if !l.has(h.role) {
			l.columns[h.role] = l.find(h.pattern.MatchString)
		}
	}
	if !l.has(caloriesRole) && !l.has(kilojoulesRole) {
		l.columns[caloriesRole] = l.find(func(key string) bool {
			return someCalories.MatchString(key) && !otherCalories.MatchString(key)
		})
	}
	return l
}

func (l layout) find(matches func(key string) bool) []int {
	var columns []int
	for i, key := range l.keys {
		if key != "" && matches(key) {
			columns = append(columns, i)
		}
	}
	return columns
}

func (l layout) has(r role) bool { return len(l.columns[r]) > 0 }

func (l layout) mentions(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(l.keys, pattern.MatchString)
}

func (l layout) hasEnergy() bool { return l.has(caloriesRole) || l.has(kilojoulesRole) }

func (l layout) hasNutrient() bool { return l.has(fatRole) || l.has(proteinRole) || l.has(carbsRole) }

// hasFigures is false for a lone Fat column beside no food, which is body fat.
func (l layout) hasFigures() bool {
	return l.hasEnergy() || l.mentions(energyHeading) ||
		l.has(fatRole) && l.has(proteinRole) && l.has(carbsRole) ||
		l.hasNutrient() && l.mentions(foodHeading)
}

func isHeading(cell string) bool {
	key := fold(cell)
	return slices.ContainsFunc(headings, func(h heading) bool { return h.pattern.MatchString(key) })
}

// continuesHeadings reports whether a row holds units or further headings.
func continuesHeadings(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.ContainsAny(cell, digits) }) &&
		slices.ContainsFunc(cells, func(cell string) bool { return isHeading(cell) || unitHeading.MatchString(fold(cell)) })
}

// stackHeadings makes one row of headings out of two.
func stackHeadings(upper, lower []string) []string {
	stacked := make([]string, max(len(upper), len(lower)))
	copy(stacked, upper)
	for i, cell := range lower {
		key := fold(cell)
		switch {
		case unitHeading.MatchString(key) && !strings.HasSuffix(fold(stacked[i]), key):
			stacked[i] += " " + cell
		case isHeading(cell) && !isHeading(stacked[i]):
			stacked[i] = cell
		}
	}
	return stacked
}
