package bot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits.
const (
	maxTitle       = 256
	maxDescription = 4096
	maxCustomID    = 100
	maxChoices     = 25
	maxChoiceText  = 100
	maxButtonLabel = 80
	maxFormLabel   = 45
	maxInputValue  = 4000
)

// respond is the one place where a reply becomes discordgo's types, within
// Discord's limits.
func (b *Bot) respond(i *discordgo.Interaction, r *reply) *discordgo.InteractionResponse {
	if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return suggestionResponse(r.choices)
	}
	if r.form != nil {
		return formResponse(r.form)
	}
	response := &discordgo.InteractionResponse{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: b.message(r)}
	switch {
	case r.inPlace && i.Message != nil && i.Message.Flags&discordgo.MessageFlagsEphemeral != 0:
		response.Type = discordgo.InteractionResponseUpdateMessage
		response.Data.Flags = discordgo.MessageFlagsEphemeral
	case !r.shared:
		response.Data.Flags = discordgo.MessageFlagsEphemeral
	}
	return response
}

func (b *Bot) message(r *reply) *discordgo.InteractionResponseData {
	embed := &discordgo.MessageEmbed{
		Title: clip(r.title, maxTitle), Description: fit(r.blocks), Color: r.colour,
		Footer: &discordgo.MessageEmbedFooter{Text: b.footer},
	}
	if r.about != "" {
		embed.Author = &discordgo.MessageEmbedAuthor{Name: defuse(r.about)}
	}
	message := &discordgo.InteractionResponseData{
		Embeds:          []*discordgo.MessageEmbed{embed},
		Components:      []discordgo.MessageComponent{}, // empty, not null, clears an old message's
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	for _, row := range r.rows {
		message.Components = append(message.Components, row.component())
	}
	if len(r.prompts) > 0 {
		message.Components = append(message.Components, row{buttons: r.prompts}.component())
	}
	if r.file != nil {
		message.Files = []*discordgo.File{r.file}
		if strings.HasPrefix(r.file.ContentType, "image/") {
			embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + r.file.Name}
		}
	}
	return message
}

// fit joins the blocks. If they are too long, the longest loses whole lines, so
// that no markdown is left open.
func fit(blocks []block) string {
	const cut = "…"
	for {
		var text strings.Builder
		for i, b := range blocks {
			if i > 0 {
				text.WriteString("\n")
			}
			if i > 0 && !b.code && !blocks[i-1].code { // a code block has margins of its own
				text.WriteString("\n")
			}
			text.WriteString(b.String())
		}
		if text.Len() <= maxDescription || width(text.String()) <= maxDescription {
			return text.String()
		}
		longest := &blocks[0]
		for i := range blocks {
			if width(blocks[i].String()) > width(longest.String()) {
				longest = &blocks[i]
			}
		}
		lines := longest.lines
		if lines[len(lines)-1] == cut {
			lines = lines[:len(lines)-1]
		}
		longest.lines = append(slices.Clip(lines[:len(lines)-1]), cut)
	}
}

func (r row) component() discordgo.ActionsRow {
	var components []discordgo.MessageComponent
	for _, b := range r.buttons {
		components = append(components, discordgo.Button{
			Label: clip(plain(b.label), maxButtonLabel), CustomID: b.id, Style: cmp.Or(b.style, discordgo.SecondaryButton),
		})
	}
	if r.menu != nil {
		menu := discordgo.SelectMenu{CustomID: r.menu.id, Placeholder: choiceText(r.menu.prompt)}
		for _, c := range r.menu.choices[:min(len(r.menu.choices), maxChoices)] {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{
				Label: cmp.Or(choiceText(c.label), "?"), Value: c.value, Description: choiceText(c.detail),
			})
		}
		components = append(components, menu)
	}
	return discordgo.ActionsRow{Components: components}
}

func choiceText(text string) string { return clip(plain(text), maxChoiceText) }

func suggestionResponse(choices []choice) *discordgo.InteractionResponse {
	offered := []*discordgo.ApplicationCommandOptionChoice{}
	for _, c := range choices {
		// A shortened value would be submitted as something else.
		if label := choiceText(c.label); label != "" && width(c.value) <= maxChoiceText && len(offered) < maxChoices {
			offered = append(offered, &discordgo.ApplicationCommandOptionChoice{Name: label, Value: c.value})
		}
	}
	return &discordgo.InteractionResponse{
		Type: discordgo.InteractionApplicationCommandAutocompleteResult,
		Data: &discordgo.InteractionResponseData{Choices: offered},
	}
}

func formResponse(f *form) *discordgo.InteractionResponse {
	data := &discordgo.InteractionResponseData{Title: clip(plain(f.title), maxFormLabel), CustomID: f.id}
	for _, in := range f.inputs {
		data.Components = append(data.Components, discordgo.ActionsRow{Components: []discordgo.MessageComponent{
			discordgo.TextInput{
				CustomID: in.name, Label: clip(in.label, maxFormLabel), Style: discordgo.TextInputShort,
				Value: clip(plain(in.value), maxInputValue), Placeholder: in.hint, Required: in.required,
			},
		}})
	}
	return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseModal, Data: data}
}
