package gateway

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	deferAfter      = 2 * time.Second // of Discord's three; the third is for the network
	callbackTimeout = 5 * time.Second
	handleTimeout   = 10 * time.Minute // an interaction's token lasts fifteen
	largeUpload     = 256 << 10        // a reply with more in files might not arrive in time

	sharedNote = "Posted in the channel."
	panicNote  = "Something went wrong. Check /log before you try again."
)

// A responder gets one interaction's response from the handler to the member.
type responder struct {
	rest    *rest
	handler Handler
	log     *slog.Logger
}

// answer handles an interaction under work and sends its response under
// replies, after a placeholder if the response would be late.
func (r *responder) answer(work, replies context.Context, i *discordgo.Interaction) {
	defer r.survive(i)
	if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		r.report(i, r.callback(replies, i, r.handle(work, i)))
		return
	}
	deferred := make(chan error, 1)
	postpone := func() { deferred <- r.callback(replies, i, placeholder(i)) }
	timer := time.AfterFunc(deferAfter, postpone)

	response := r.handle(work, i)
	if timer.Stop() {
		if uploadSize(response) <= largeUpload {
			r.report(i, r.callback(replies, i, response))
			return
		}
		postpone()
	}
	// A placeholder whose fate is unknown may well have arrived.
	if err := <-deferred; err != nil && !mayPass(err) {
		r.report(i, err)
		return
	}
	r.report(i, r.complete(replies, i, response))
}

func (r *responder) refuse(ctx context.Context, i *discordgo.Interaction) {
	defer r.survive(i)
	r.report(i, r.callback(ctx, i, r.handler.Busy(i)))
}

// handle returns an apology if the handler panics.
func (r *responder) handle(ctx context.Context, i *discordgo.Interaction) (response *discordgo.InteractionResponse) {
	ctx, cancel := context.WithTimeout(ctx, handleTimeout)
	defer cancel()
	defer func() {
		if response == nil {
			response = apology(i)
		}
	}()
	defer r.survive(i)
	return r.handler.Handle(ctx, i)
}

func (r *responder) callback(ctx context.Context, i *discordgo.Interaction, response *discordgo.InteractionResponse) error {
	encoded, err := encodeCallback(response)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, callbackTimeout)
	defer cancel()
	path := route("interactions", i.ID, i.Token, "callback")
	err = r.rest.do(ctx, request{method: http.MethodPost, path: path, body: encoded, patience: discordgo.InteractionDeadline})
	if refusal(err).Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil // by an attempt that seemed to fail, or before a restart
	}
	return err
}

// complete sends a response whose placeholder has gone ahead.
func (r *responder) complete(ctx context.Context, i *discordgo.Interaction, response *discordgo.InteractionResponse) error {
	switch response.Type {
	case discordgo.InteractionResponseDeferredMessageUpdate:
		return nil
	case discordgo.InteractionResponseModal:
		response = r.handler.Busy(i) // a form can only be the first response
	}
	data := dataOf(response)
	switch {
	case response.Type == discordgo.InteractionResponseUpdateMessage:
		return r.editOriginal(ctx, i, data)
	case isOnMessage(i):
		// The original is the message with the control, which may be public.
		return r.followUp(ctx, i, data)
	case data.Flags&discordgo.MessageFlagsEphemeral != 0:
		return r.editOriginal(ctx, i, data)
	}
	// Until the private placeholder is edited, a follow-up would replace it.
	if err := r.editOriginal(ctx, i, &discordgo.InteractionResponseData{Content: sharedNote}); err != nil {
		return err
	}
	return r.followUp(ctx, i, data)
}

func (r *responder) editOriginal(ctx context.Context, i *discordgo.Interaction, data *discordgo.InteractionResponseData) error {
	encoded, err := encodeEdit(data)
	if err != nil {
		return err
	}
	path := route("webhooks", i.AppID, i.Token, "messages", "@original")
	return r.rest.do(ctx, request{method: http.MethodPatch, path: path, body: encoded, patience: patient})
}

func (r *responder) followUp(ctx context.Context, i *discordgo.Interaction, data *discordgo.InteractionResponseData) error {
	encoded, err := encode(newMessage(data), data.Files)
	if err != nil {
		return err
	}
	path := route("webhooks", i.AppID, i.Token)
	return r.rest.do(ctx, request{method: http.MethodPost, path: path, body: encoded, patience: patient})
}

func (r *responder) report(i *discordgo.Interaction, err error) {
	switch {
	case err == nil:
	case refusal(err).Code == discordgo.ErrCodeUnknownInteraction:
		r.log.Info("a reply came too late for Discord", "interaction", i.ID)
	default:
		r.log.Warn("a reply was not delivered", "interaction", i.ID, "cause", err)
	}
}

// survive, when deferred, stops a panic. Only the runtime's own panics are
// quoted, since any other may hold what a member typed.
func (r *responder) survive(i *discordgo.Interaction) {
	value := recover()
	if value == nil {
		return
	}
	cause := fmt.Sprintf("a value of type %T", value)
	if err, ok := value.(runtime.Error); ok {
		cause = err.Error()
	}
	r.log.Error("recovered from a panic", "interaction", i.ID, "cause", cause, "stack", string(debug.Stack()))
}

// isOnMessage reports whether a control, or a form opened by one, caused i.
func isOnMessage(i *discordgo.Interaction) bool {
	return i.Type == discordgo.InteractionMessageComponent || i.Message != nil
}

// placeholder shows other people nothing, and leaves every kind of response but a form possible.
func placeholder(i *discordgo.Interaction) *discordgo.InteractionResponse {
	if isOnMessage(i) {
		return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	}
	return &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseDeferredChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Flags: discordgo.MessageFlagsEphemeral},
	}
}

func apology(i *discordgo.Interaction) *discordgo.InteractionResponse {
	if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return &discordgo.InteractionResponse{Type: discordgo.InteractionApplicationCommandAutocompleteResult}
	}
	return &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{
			Embeds: []*discordgo.MessageEmbed{{Description: panicNote}}, Flags: discordgo.MessageFlagsEphemeral,
		},
	}
}

// uploadSize counts the files that can tell their size, as those in memory can.
func uploadSize(response *discordgo.InteractionResponse) (size int) {
	for _, file := range dataOf(response).Files {
		if sized, ok := file.Reader.(interface{ Len() int }); ok {
			size += sized.Len()
		}
	}
	return size
}
