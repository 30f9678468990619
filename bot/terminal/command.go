package terminal

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

type (
	declared = discordgo.ApplicationCommandOption
	given    = discordgo.ApplicationCommandInteractionDataOption
)

var optionStart = regexp.MustCompile(`(?:^|\s)(\w+):`)

// command sends a line such as "/add food:enchilada fat:16", read by the
// declarations that Discord would have.
func (t *Terminal) command(ctx context.Context, line string, kind discordgo.InteractionType) error {
	name, rest := cutWord(strings.TrimPrefix(line, "/"))
	at := slices.IndexFunc(t.handler.Commands, func(c *discordgo.ApplicationCommand) bool { return c.Name == name })
	if at < 0 {
		return typo("There is no /" + name + ". Try /help.")
	}
	data := discordgo.ApplicationCommandInteractionData{Name: name, Resolved: newResolved()}
	options, into := t.handler.Commands[at].Options, &data.Options
	if len(options) > 0 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		var subName string
		subName, rest = cutWord(rest)
		sub := named(options, subName)
		if sub == nil {
			return typo("/" + name + " is followed by one of: " + names(options) + ".")
		}
		data.Options = []*given{{Name: sub.Name, Type: sub.Type}}
		options, into = sub.Options, &data.Options[0].Options
	}

	typed, err := split(rest, options)
	if err == nil && kind == discordgo.InteractionApplicationCommand {
		typed, err = t.askForMissing(typed, options)
	}
	if err != nil {
		return err
	}
	for i, o := range typed {
		value, err := convert(o, data.Resolved)
		if err != nil {
			return err
		}
		focused := kind == discordgo.InteractionApplicationCommandAutocomplete && i == len(typed)-1
		*into = append(*into, &given{Name: o.Name, Type: o.Type, Value: value, Focused: focused})
	}
	return t.send(ctx, kind, data)
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return strings.ToLower(word), rest
}

func named(options []*declared, name string) *declared {
	if i := slices.IndexFunc(options, func(o *declared) bool { return strings.EqualFold(o.Name, name) }); i >= 0 {
		return options[i]
	}
	return nil
}

func names(options []*declared) string {
	var all []string
	for _, o := range options {
		all = append(all, o.Name)
	}
	return strings.Join(all, ", ")
}

type typedOption struct {
	*declared
	text string
}

func has(typed []typedOption, o *declared) bool {
	return slices.ContainsFunc(typed, func(t typedOption) bool { return t.declared == o })
}

// split cuts text at each declared option's name. As in Discord, what comes
// before any name goes to the first option.
func split(text string, options []*declared) ([]typedOption, error) {
	var typed []typedOption
	end := len(text)
	for _, m := range slices.Backward(optionStart.FindAllStringSubmatchIndex(text, -1)) {
		if o := named(options, text[m[2]:m[3]]); o != nil {
			if has(typed, o) {
				return nil, typo(o.Name + " is given twice.")
			}
			typed, end = append(typed, typedOption{o, strings.TrimSpace(text[m[1]:end])}), m[0]
		}
	}
	if leading := strings.TrimSpace(text[:end]); leading != "" {
		if len(options) == 0 {
			return nil, typo("That command takes no options.")
		}
		if has(typed, options[0]) {
			return nil, typo(fmt.Sprintf("%q belongs to no option. They are: %s.", leading, names(options)))
		}
		typed = append(typed, typedOption{options[0], leading})
	}
	slices.Reverse(typed)
	return typed, nil
}

func (t *Terminal) askForMissing(typed []typedOption, options []*declared) ([]typedOption, error) {
	for _, o := range options {
		if !o.Required || has(typed, o) {
			continue
		}
		text, err := t.ask(o.Name + " (" + o.Description + ")")
		if err != nil || text == "/exit" {
			return nil, io.EOF
		}
		typed = append(typed, typedOption{o, text})
	}
	return typed, nil
}

// convert gives an option the value that JSON from Discord would decode to.
func convert(o typedOption, resolved *discordgo.ApplicationCommandInteractionDataResolved) (any, error) {
	switch o.Type {
	case discordgo.ApplicationCommandOptionBoolean:
		value, err := strconv.ParseBool(strings.ToLower(o.text))
		if err != nil {
			return nil, typo(o.Name + " takes true or false.")
		}
		return value, nil
	case discordgo.ApplicationCommandOptionInteger:
		value, err := strconv.Atoi(o.text)
		if err != nil {
			return nil, typo(o.Name + " takes a whole number.")
		}
		return float64(value), nil
	case discordgo.ApplicationCommandOptionUser:
		user := member(strings.TrimPrefix(o.text, "@")).User
		resolved.Users[user.ID] = user
		return user.ID, nil
	case discordgo.ApplicationCommandOptionRole:
		return roleID(o.text)
	case discordgo.ApplicationCommandOptionChannel:
		return channelID(o.text)
	case discordgo.ApplicationCommandOptionAttachment:
		file, err := attach(o.text)
		resolved.Attachments[o.Name] = file
		return o.Name, err
	}
	return o.text, nil
}

func newResolved() *discordgo.ApplicationCommandInteractionDataResolved {
	return &discordgo.ApplicationCommandInteractionDataResolved{
		Users: map[string]*discordgo.User{}, Attachments: map[string]*discordgo.MessageAttachment{},
	}
}
