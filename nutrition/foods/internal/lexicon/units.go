package lexicon

import (
	"fmt"
	"strconv"
	"strings"
)

// The units and sizes that the code refers to.
const (
	Gram       = "g"
	Ounce      = "oz"
	Millilitre = "ml"
	FluidOunce = "fl oz"
	Cup        = "cup"
	Tablespoon = "tbsp"
	Teaspoon   = "tsp"
	Piece      = "piece"
	Slice      = "slice"
	Serving    = "serving"
	Whole      = "whole"
	Can        = "can"
	Package    = "package"
	Container  = "container"
	Shot       = "shot"
	Individual = "individual"
	Medium     = "medium"
	Large      = "large"
)

// USDA's household measures are American.
const (
	cupMillilitres = 236.588
	ounceGrams     = 28.3495
)

// Grams returns the grams in a unit of weight, or else zero.
func Grams(unit string) float64 {
	switch unit {
	case Gram:
		return 1
	case "mg":
		return 0.001
	case "kg":
		return 1000
	case Ounce:
		return ounceGrams
	case "lb":
		return 16 * ounceGrams
	}
	return 0
}

// Millilitres returns the millilitres in a unit of volume, or else zero.
func Millilitres(unit string) float64 {
	switch unit {
	case Millilitre:
		return 1
	case "cl":
		return 10
	case "dl":
		return 100
	case "L", "l":
		return 1000
	case "quart":
		return 4 * cupMillilitres
	case Cup:
		return cupMillilitres
	case FluidOunce:
		return cupMillilitres / 8
	case Tablespoon:
		return cupMillilitres / 16
	case Teaspoon:
		return cupMillilitres / 48
	}
	return 0
}

// IsExact reports whether the unit is a weight or a volume.
func IsExact(unit string) bool { return Grams(unit) > 0 || Millilitres(unit) > 0 }

// GramsOrMillilitres returns the size of a unit of weight or volume, or else zero.
func GramsOrMillilitres(unit string) float64 { return Grams(unit) + Millilitres(unit) }

// IsSpoon reports whether the unit is a tablespoon or a teaspoon.
func IsSpoon(unit string) bool { return unit == Tablespoon || unit == Teaspoon }

// IsKitchenVolume reports whether the unit is a cup or a spoon.
func IsKitchenVolume(unit string) bool { return unit == Cup || IsSpoon(unit) }

// A UnitInfo is what the word list says of a unit or a size. Its numbers serve
// for foods that have no figure of their own.
type UnitInfo struct {
	Millilitres float64  // what a vessel or a gesture usually holds
	Grams       float64  // what one usually weighs
	Factor      float64  // how a size compares with medium
	Like        []string // the measures that may serve for this one
	Names       string   // the food that it hints at: a footlong is a sub
	Implies     []string // the nouns that may go unsaid after it: a glass of red
	Pack        bool     // food is sold in it
	Bulk        bool     // it holds so much that one helping cannot serve for it
	Loose       bool     // it is a unit only where it counts a food, and otherwise a plain word: a ring, a round
}

// Unit returns what is known of a unit.
func (l *Lexicon) Unit(name string) (UnitInfo, bool) {
	m, ok := l.units[name]
	return m, ok
}

// IsUnit reports whether a word is a unit wherever it stands.
func (l *Lexicon) IsUnit(word string) bool {
	m, ok := l.units[word]
	return ok && !m.Loose
}

// Size returns what is known of a size.
func (l *Lexicon) Size(name string) (UnitInfo, bool) {
	m, ok := l.sizes[name]
	return m, ok
}

// IsCounted reports whether a measure is a thing, such as a slice, rather than
// a helping.
func (l *Lexicon) IsCounted(unit string) bool {
	m := l.units[unit]
	return !IsExact(unit) && unit != Serving && (m.Millilitres == 0 || m.Pack)
}

func (l *Lexicon) addMeasure(section, names, facts string) error {
	var m UnitInfo
	for _, fact := range Fields(facts, ",") {
		first, rest, _ := strings.Cut(fact, " ")
		number, err := strconv.ParseFloat(first, 64)
		switch {
		case first == "like":
			m.Like = append(m.Like, rest)
		case first == "names":
			m.Names = rest
		case first == "implies":
			m.Implies = append(m.Implies, rest)
		case first == "pack":
			m.Pack = true
		case first == "bulk":
			m.Bulk = true
		case first == "loose":
			m.Loose = true
		case err != nil:
			return fmt.Errorf("cannot read %q", fact)
		case rest == Millilitre:
			m.Millilitres = number
		case rest == Gram:
			m.Grams = number
		default:
			m.Factor = number
		}
	}
	role, measures := Unit, l.units
	if section == "size" {
		role, measures = Size, l.sizes
	}
	for _, name := range Fields(names, ",") {
		if measures[name] = m; !m.Loose {
			l.addSense(l.Words(name), sense{role: role, kind: Form, tag: name})
		}
	}
	return nil
}

// IsPack reports whether food is sold in a unit, as in a bag or a can.
func (l *Lexicon) IsPack(unit string) bool {
	m, _ := l.Unit(unit)
	return m.Pack
}
