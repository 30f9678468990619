// Package chart draws a diary's days as a PNG.
package chart

import (
	"errors"

	"clubfuel/nutrition"
)

func Draw(days []nutrition.Day) ([]byte, error) { return nil, errors.ErrUnsupported }
