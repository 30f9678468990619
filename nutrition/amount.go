package nutrition

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// An Amount is a count of grams, calories, servings or percent, in millionths.
// Fixed point keeps sums and class boundaries exact, which floats do not.
type Amount int64

// One is one whole gram, calorie, serving or percent.
const One Amount = 1_000_000

const (
	amountDecimals = 6
	hundred        = 100 * One
)

// FromFloat returns the Amount nearest to f, which must be finite.
func FromFloat(f float64) Amount {
	const largest = 1 << 62
	return Amount(math.Round(max(-largest, min(f*float64(One), largest))))
}

// Float returns a as a float, for drawing and ranking.
func (a Amount) Float() float64 { return float64(a) / float64(One) }

// Scale returns a × num ÷ den, rounded half up. None may be negative. A result
// too large to hold, or a zero den, gives the largest Amount, which every limit
// then refuses.
func (a Amount) Scale(num, den Amount) Amount {
	hi, lo := bits.Mul64(uint64(a), uint64(num))
	lo, carry := bits.Add64(lo, uint64(den/2), 0)
	if hi += carry; hi >= uint64(den) {
		return math.MaxInt64
	}
	quotient, _ := bits.Div64(hi, lo, uint64(den))
	return Amount(min(quotient, math.MaxInt64))
}

// Percent returns that percentage of a.
func (a Amount) Percent(percent Amount) Amount { return a.Scale(percent, hundred) }

// Round rounds to that many decimals, halves away from zero.
func (a Amount) Round(decimals int) Amount {
	if a < 0 {
		return -(-a).Round(decimals)
	}
	unit := step(decimals)
	if rest := a % unit; rest*2 < unit || a > math.MaxInt64-unit {
		return a - rest
	}
	return a - a%unit + unit
}

// step is the smallest Amount that shows at that many decimals.
func step(decimals int) Amount {
	unit := One
	for range min(decimals, amountDecimals) {
		unit /= 10
	}
	return unit
}

// Fixed writes exactly that many decimals and no separators: 1800.50.
func (a Amount) Fixed(decimals int) string {
	if a = a.Round(decimals); a < 0 {
		return "-" + (-a).Fixed(decimals)
	}
	whole := strconv.FormatInt(int64(a/One), 10)
	if decimals == 0 {
		return whole
	}
	return whole + "." + strconv.FormatInt(int64(One+a%One), 10)[1:1+decimals]
}

// Plain writes up to that many decimals and no separators: 1800.5.
func (a Amount) Plain(decimals int) string {
	if decimals == 0 {
		return a.Fixed(0)
	}
	return strings.TrimSuffix(strings.TrimRight(a.Fixed(decimals), "0"), ".")
}

// String writes a in full, for people: 1,800.125.
func (a Amount) String() string { return grouped(a.Plain(amountDecimals)) }

// Calories writes a as calories are shown: 1,800.
func (a Amount) Calories() string { return grouped(a.Plain(calorieDecimals)) }

// RoundCalories returns the value that Calories shows.
func (a Amount) RoundCalories() Amount { return a.Round(calorieDecimals) }

// Grams writes a as grams are shown: 2.5, or 27.
func (a Amount) Grams() string {
	if a >= wholeGramsFrom {
		return grouped(a.Plain(0))
	}
	return a.Plain(gramDecimals)
}

func grouped(number string) string {
	end := strings.IndexByte(number, '.')
	if end < 0 {
		end = len(number)
	}
	for i := end - 3; i > 0 && number[i-1] != '-'; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return number
}
