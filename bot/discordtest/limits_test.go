package discordtest

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

type data = discordgo.InteractionResponseData

func response(kind discordgo.InteractionResponseType, d data) *discordgo.InteractionResponse {
	if d.AllowedMentions == nil {
		d.AllowedMentions = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}
	}
	return &discordgo.InteractionResponse{Type: kind, Data: &d}
}

func message(d data) *discordgo.InteractionResponse {
	return response(discordgo.InteractionResponseChannelMessageWithSource, d)
}

func embeds(list ...*discordgo.MessageEmbed) *discordgo.InteractionResponse {
	return message(data{Embeds: list})
}

func row(controls ...discordgo.MessageComponent) []discordgo.MessageComponent {
	return []discordgo.MessageComponent{discordgo.ActionsRow{Components: controls}}
}

func controls(list ...discordgo.MessageComponent) *discordgo.InteractionResponse {
	return message(data{Components: row(list...)})
}

func form(title string, input discordgo.MessageComponent) *discordgo.InteractionResponse {
	return response(discordgo.InteractionResponseModal, data{CustomID: "form", Title: title, Components: row(input)})
}

func suggestions(n int) *discordgo.InteractionResponse {
	choices := slices.Repeat([]*discordgo.ApplicationCommandOptionChoice{{Name: "a", Value: "a"}}, n)
	return response(discordgo.InteractionApplicationCommandAutocompleteResult, data{Choices: choices})
}

func TestCheck(t *testing.T) {
	long := func(n int) string { return strings.Repeat("x", n) }
	button := discordgo.Button{Label: "Undo", CustomID: "undo"}
	menu := discordgo.SelectMenu{CustomID: "menu", Options: []discordgo.SelectMenuOption{{Label: "a", Value: "a"}}}
	input := discordgo.TextInput{CustomID: "fat", Label: "Fat", Style: discordgo.TextInputShort}
	full := &discordgo.MessageEmbed{Description: long(4096)}
	for _, test := range []struct {
		response *discordgo.InteractionResponse
		want     string // empty if the response is valid
	}{
		{embeds(full), ""},
		{controls(button), ""},
		{controls(menu), ""},
		{form(long(45), input), ""},
		{suggestions(0), ""},
		{suggestions(25), ""},
		{suggestions(26), "choices: 26"},
		{message(data{}), "empty"},
		{message(data{Content: "hi", AllowedMentions: &discordgo.MessageAllowedMentions{}}), "allowed_mentions"},
		{embeds(&discordgo.MessageEmbed{Title: strings.Repeat("🍎", 129)}), "a title: 258"},
		{embeds(full, full), "all embeds: 8192"},
		{embeds(&discordgo.MessageEmbed{Fields: []*discordgo.MessageEmbedField{{Name: "a", Value: " "}}}), "blank"},
		{embeds(&discordgo.MessageEmbed{Image: &discordgo.MessageEmbedImage{URL: "attachment://a.png"}}), "not attached"},
		{controls(), "controls in a row: 0"},
		{controls(button, button), "used twice"},
		{controls(button, menu), "alone"},
		{controls(input), "cannot hold"},
		{controls(discordgo.Button{Label: "a", CustomID: long(101)}), "custom ID: 101"},
		{controls(discordgo.Button{Label: long(81), CustomID: "a"}), "label: 81"},
		{controls(discordgo.SelectMenu{CustomID: "menu"}), "options: 0"},
		{message(data{Components: slices.Repeat(row(button), 6)}), "rows: 6"},
		{form(long(46), input), "title: 46"},
		{form("Add", button), "cannot hold"},
		{message(data{Files: []*discordgo.File{{Name: "a", Reader: strings.NewReader(long(10<<20 + 1))}}}), "bytes in a"},
	} {
		err := Check(test.response)
		if (err == nil) != (test.want == "") || (err != nil && !strings.Contains(err.Error(), test.want)) {
			t.Errorf("Check = %v, want %q", err, test.want)
		}
	}
}

func TestCheckLeavesFilesReadable(t *testing.T) {
	file := &discordgo.File{Name: "diary.csv", Reader: strings.NewReader("date")}
	if err := Check(message(data{Files: []*discordgo.File{file}})); err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(file.Reader); string(got) != "date" {
		t.Errorf("the file holds %q", got)
	}
}

func TestCheckCommands(t *testing.T) {
	text := func(name string, required bool) *option {
		return &option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: "d", Required: required}
	}
	sub := &option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: "sub", Description: "d"}
	both := text("day", false)
	both.Autocomplete, both.Choices = true, []*discordgo.ApplicationCommandOptionChoice{{Name: "a", Value: "a"}}
	for want, options := range map[string][]*option{
		"not a valid name":    {text("Food", true)},
		"used twice":          {text("a", true), text("a", true)},
		"follows an optional": {text("a", false), text("b", true)},
		"mixes":               {sub, text("a", false)},
		"both choices":        {both},
	} {
		err := checkCommands([]*discordgo.ApplicationCommand{{Name: "add", Description: "d", Options: options}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("checkCommands = %v, want %q", err, want)
		}
	}
}
