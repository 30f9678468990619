package lexicon

import "strings"

// DataLines returns the lines of a data file that are neither blank nor comments.
func DataLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, "\r\n "); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// Fields splits text, trims the fields and drops the empty ones.
func Fields(text, separator string) []string {
	var fields []string
	for field := range strings.SplitSeq(text, separator) {
		if field = strings.TrimSpace(field); field != "" {
			fields = append(fields, field)
		}
	}
	return fields
}
