package gateway

import (
	"errors"
	"fmt"
	"net/http"
)

// ErrFatal marks an error that a restart will not fix. The text of such an
// error gives the cause and the remedy.
var ErrFatal = errors.New("a restart will not help")

// Discord's gateway close codes.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

const (
	portal      = "https://discord.com/developers/applications"
	tokenRemedy = "Open your application at " + portal + ", choose Bot, press Reset Token, and put the new token in DISCORD_TOKEN"
	proxyRemedy = "Remove DISCORD_API_URL if it is set; otherwise upgrade Clubfuel"
)

// A fatal is a cause and its remedy.
type fatal string

func (f fatal) Error() string { return string(f) }
func (fatal) Unwrap() error   { return ErrFatal }

// fatalClose explains a close code after which Discord forbids reconnecting.
// For any other code it returns nil.
func fatalClose(code int) error {
	var cause, remedy string
	switch code {
	case closeBadToken:
		cause, remedy = "rejected the token", tokenRemedy
	case closeBadShard:
		cause, remedy = "reported an invalid shard, though Clubfuel asks for none", proxyRemedy
	case closeShardingRequired:
		cause = "requires sharding, because the bot is in too many servers"
		remedy = "Turn off Public Bot at " + portal + " and remove the bot from servers that are not yours"
	case closeBadVersion:
		cause, remedy = "no longer accepts this API version", "Upgrade Clubfuel"
	case closeBadIntents:
		cause, remedy = "reported invalid intents, though Clubfuel asks for none", proxyRemedy
	case closeDisallowedIntents:
		cause = "reported disallowed intents, though Clubfuel asks for none"
		remedy = "Check the Bot page at " + portal + ". " + proxyRemedy
	default:
		return nil
	}
	return fatal(fmt.Sprintf("Discord %s (close code %d). %s", cause, code, remedy))
}

// fatalIfUnauthorized explains a refusal of the bot's token, and returns any
// other error as it is.
func fatalIfUnauthorized(err error) error {
	if refusal(err).Status == http.StatusUnauthorized {
		return fatal("Discord rejected the token (HTTP 401). " + tokenRemedy)
	}
	return err
}
