package bot

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"clubfuel/nutrition"
	"clubfuel/sessions"
)

// Whatever a user wrote reaches a reply through this file: plain for labels,
// inline for markdown, and literal for code blocks.

const (
	maxNameShown   = 48
	maxQuoted      = 80
	maxPersonShown = 32
	maxClubName    = 100
	maxStackedMark = 4 // accents on one letter; more would spill over other lines

	zeroWidthSpace  = '\u200b'
	zeroWidthJoiner = '\u200d' // holds emoji together
)

// plain makes text one line of visible characters.
func plain(text string) string {
	if isTidyASCII(text) {
		return text // most names, and each reply lists many
	}
	marks := 0
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r != zeroWidthJoiner && unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		case !unicode.Is(unicode.Mn, r):
			marks = 0
		default:
			if marks++; marks > maxStackedMark {
				return -1
			}
		}
		return r
	}, text)
	return strings.Trim(strings.Join(strings.Fields(visible), " "), " "+string(zeroWidthJoiner))
}

func isTidyASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) &&
		!strings.Contains(text, "  ") && strings.TrimSpace(text) == text
}

// defuse breaks up what Discord would take for a mention or a link.
func defuse(text string) string {
	if !strings.ContainsAny(text, "@</") {
		return text
	}
	var b strings.Builder
	for i, r := range text {
		b.WriteRune(r)
		rest := text[i+1:]
		if r == '@' || r == '<' || r == ':' && strings.HasPrefix(rest, "//") || r == '.' && startsAddress(rest) {
			b.WriteRune(zeroWidthSpace)
		}
	}
	return b.String()
}

// startsAddress spots the "gg/" of an invite, which Discord links without "https".
func startsAddress(text string) bool {
	domain := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return domain > 0 && text[domain] == '/'
}

// inline makes text safe within a line of markdown, in at most limit characters
// before escaping.
func inline(text string, limit int) string {
	var b strings.Builder
	for _, r := range defuse(clip(plain(text), limit)) {
		if strings.ContainsRune("\\*_~`|>#[]", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// literal makes text safe within a code block.
func literal(text string, limit int) string {
	return defuse(strings.ReplaceAll(clip(plain(text), limit), "`", "'"))
}

func bold(name string) string { return "**" + cmp.Or(inline(name, maxNameShown), "?") + "**" }

func quote(typed string) string { return "“" + inline(typed, maxQuoted) + "”" }

// width counts UTF-16 units, the strictest reading of Discord's limits.
func width(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// clip shortens text to a width, and shows that it did.
func clip(text string, limit int) string {
	if len(text) <= limit || width(text) <= limit {
		return text
	}
	units := 0
	for i, r := range text {
		if units += utf16.RuneLen(r); units >= limit {
			return text[:i] + "…"
		}
	}
	return text
}

func memberName(p sessions.Profile) string {
	return cmp.Or(clip(plain(p.Name), maxPersonShown), "Unnamed member")
}

// count writes "1 item" or "1,200 items".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%v %s", nutrition.Amount(n)*nutrition.One, noun)
}

// sentence makes an error's text stand alone.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
