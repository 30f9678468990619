package discordtest

import "github.com/bwmarrin/discordgo"

// Discord's limits on controls and forms.
const (
	maxRows         = 5
	maxButtons      = 5
	maxCustomID     = 100
	maxButtonLabel  = 80
	maxMenuOptions  = 25
	maxMenuText     = 100
	maxMenuHint     = 150
	maxFormText     = 45
	maxInputHint    = 100
	maxInputContent = 4000
)

func (r *review) rows(rows []component) {
	r.layout(rows, 0)
	for _, row := range rows {
		for _, control := range row.Components {
			switch control.Type {
			case discordgo.ButtonComponent:
				r.button(control)
			case discordgo.SelectMenuComponent:
				r.menu(control)
			case discordgo.UserSelectMenuComponent, discordgo.RoleSelectMenuComponent,
				discordgo.MentionableSelectMenuComponent, discordgo.ChannelSelectMenuComponent:
			default:
				r.require(false, "a message cannot hold a control of type %d", control.Type)
			}
		}
	}
}

// layout reviews what messages and forms have in common.
func (r *review) layout(rows []component, least int) {
	r.count("rows", len(rows), least, maxRows)
	seen := map[string]bool{}
	for _, row := range rows {
		r.require(row.Type == discordgo.ActionsRowComponent, "a control of type %d is outside any row", row.Type)
		r.count("controls in a row", len(row.Components), 1, maxButtons)
		for _, control := range row.Components {
			r.require(control.Type == discordgo.ButtonComponent || len(row.Components) == 1,
				"%q must be alone in its row", control.CustomID)
			if !isLink(control) {
				r.text("a custom ID", control.CustomID, 1, maxCustomID)
				r.require(!seen[control.CustomID], "the custom ID %q is used twice", control.CustomID)
				seen[control.CustomID] = true
			}
		}
	}
}

func isLink(control Control) bool {
	return control.Type == discordgo.ButtonComponent && control.Style == int(discordgo.LinkButton)
}

func (r *review) button(button Control) {
	r.count("a button's style", button.Style, int(discordgo.PrimaryButton), int(discordgo.LinkButton))
	r.require(isLink(button) == (button.URL != ""), "the button %q needs a URL if and only if it is a link", button.Label)
	r.require(!isLink(button) || button.CustomID == "", "the link %q has a custom ID", button.Label)
	least := 1
	if button.Emoji != nil {
		least = 0
	}
	r.text("a button's label", button.Label, least, maxButtonLabel)
}

func (r *review) menu(menu Control) {
	r.text("a menu's placeholder", menu.Placeholder, 0, maxMenuHint)
	r.count("a menu's options", len(menu.Options), max(1, menu.MaxValues), maxMenuOptions)
	seen := map[string]bool{}
	for _, option := range menu.Options {
		r.text("an option's label", option.Label, 1, maxMenuText)
		r.text("an option's value", option.Value, 1, maxMenuText)
		r.text("an option's description", option.Description, 0, maxMenuText)
		r.require(!seen[option.Value], "the option value %q is used twice", option.Value)
		seen[option.Value] = true
	}
}

func (r *review) form(form payload) {
	r.text("a form's custom ID", form.CustomID, 1, maxCustomID)
	r.text("a form's title", form.Title, 1, maxFormText)
	r.layout(form.Components, 1)
	for _, input := range controlsOf(form.Components) {
		r.require(input.Type == discordgo.TextInputComponent, "a form cannot hold a control of type %d", input.Type)
		r.count("an input's style", input.Style, int(discordgo.TextInputShort), int(discordgo.TextInputParagraph))
		r.count("an input's max_length", input.MaxLength, 0, maxInputContent)
		r.text("an input's label", input.Label, 1, maxFormText)
		r.text("an input's placeholder", input.Placeholder, 0, maxInputHint)
		r.text("an input's value", input.Value, 0, input.room())
	}
}

// room is the longest text that an input takes.
func (c Control) room() int {
	if c.MaxLength > 0 {
		return c.MaxLength
	}
	return maxInputContent
}
