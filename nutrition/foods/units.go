package foods

import "clubfuel/nutrition"

// The units that the code refers to.
const (
	unitGram    = "g"
	unitOunce   = "oz"
	unitFluidOz = "fl oz"
	unitCup     = "cup"
	unitPiece   = "piece"
	unitSlice   = "slice"
	unitServing = "serving"
	unitWhole   = "whole"
	unitSplash  = "splash"
	unitCalorie = "cal"
	sizeMedium  = "medium"
)

// USDA's household measures are American.
const (
	cupMillilitres = 236.588
	ounceGrams     = 28.3495
)

// gramsIn returns the grams in a unit of weight, or else zero.
func gramsIn(unit string) float64 {
	switch unit {
	case unitGram:
		return 1
	case "mg":
		return 0.001
	case "kg":
		return 1000
	case unitOunce:
		return ounceGrams
	case "lb":
		return 16 * ounceGrams
	}
	return 0
}

// millilitresIn returns the millilitres in a unit of volume, or else zero.
func millilitresIn(unit string) float64 {
	switch unit {
	case "ml":
		return 1
	case "cl":
		return 10
	case "L":
		return 1000
	case unitCup:
		return cupMillilitres
	case unitFluidOz:
		return cupMillilitres / 8
	case "tbsp":
		return cupMillilitres / 16
	case "tsp":
		return cupMillilitres / 48
	}
	return 0
}

// isExact reports whether the unit is a weight or a volume.
func isExact(unit string) bool { return gramsIn(unit) > 0 || millilitresIn(unit) > 0 }

func isKitchenVolume(unit string) bool { return unit == unitCup || unit == "tbsp" || unit == "tsp" }

// roughMillilitres returns what a vessel or a gesture usually holds, or else zero.
func roughMillilitres(unit string) float64 {
	switch unit {
	case "pint":
		return 568
	case "plate":
		return 2 * cupMillilitres
	case "bowl":
		return 1.5 * cupMillilitres
	case "mug":
		return 300
	case "glass":
		return 250
	case "scoop":
		return cupMillilitres / 2
	case "handful":
		return cupMillilitres / 3
	case "shot":
		return 44
	case unitSplash, "dollop":
		return 30
	case "drizzle":
		return 7
	case "pinch":
		return 0.4
	}
	return 0
}

// standIns returns the measures that may serve for one that a food lacks.
func standIns(unit string) []string {
	switch unit {
	case unitPiece:
		return []string{unitSlice, "fillet", "square", "stick", "link"}
	case unitSlice, "square", "link", "patty", "fillet", "stick", "stalk", "spear":
		return []string{unitPiece}
	case "strip", "wedge":
		return []string{unitSlice, unitPiece}
	case "package":
		return []string{"bag", "container", "box", "bar"}
	case "bag", "box":
		return []string{"package", "carton"}
	case "container", "carton":
		return []string{"container", "carton", "package"}
	}
	return nil
}

// unitOf returns the unit that a word in standard spelling names, or else "".
func unitOf(word string) string {
	switch word {
	case "floz":
		return unitFluidOz
	case "l":
		return "L"
	case unitServing, unitWhole, unitCalorie, "can", "bottle", "tallboy", "pitcher", "jar", "bar", "loaf",
		"block", "cube", "pat", "clove", "leaf", "sprig", "bunch", "head", "ear", "rack", "sleeve", "footlong":
		return word
	}
	if isExact(word) || roughMillilitres(word) > 0 || standIns(word) != nil {
		return word
	}
	return ""
}

// sizeFactor compares a size with medium, for foods that have no figure for it.
func sizeFactor(size string) float64 {
	switch size {
	case "mini":
		return 0.4
	case "small", "thin":
		return 0.7
	case sizeMedium:
		return 1
	case "large", "thick":
		return 1.35
	case "jumbo":
		return 1.6
	}
	return 0
}

// spelledNumber returns the value and kind of a number word, or else zero.
func spelledNumber(word string) (nutrition.Amount, kind) {
	const one = nutrition.One
	switch word {
	case "a":
		return one, kindFactor
	case "half":
		return one / 2, kindFactor
	case "third":
		return one / 3, kindFactor
	case "quarter":
		return one / 4, kindFactor
	case "couple":
		return 2 * one, kindFactor
	case "few":
		return 3 * one, kindFactor
	case "dozen":
		return 12 * one, kindFactor
	case "hundred":
		return 100 * one, kindFactor
	}
	for i, name := range [...]string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
		"twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	} {
		if word == name {
			return nutrition.Amount(i) * one, kindNumber
		}
	}
	for i, name := range [...]string{"twenty", "thirty", "forty", "fifty"} {
		if word == name {
			return nutrition.Amount(i+2) * 10 * one, kindNumber
		}
	}
	return 0, kindWord
}
