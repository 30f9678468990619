package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"clubfuel/bot"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") Clubfuel"

	maxAttempts    = 4
	firstRetry     = 200 * time.Millisecond
	attemptTimeout = 10 * time.Second
	slowestUpload  = 64 << 10 // bytes a second; a large body earns more time
	maxAnswer      = 8 << 20

	// The longest rate limit that a request waits out before it gives up.
	impatient = time.Second
	patient   = 30 * time.Second

	idleConnections = 128
	idleTimeout     = 90 * time.Second
	pingAfter       = 15 * time.Second
)

// rest sends requests to Discord's REST API. They share connections and
// nothing else, so none waits for another. Its errors never hold an address.
type rest struct {
	client        *http.Client
	api           *url.URL
	base          string
	authorization string
}

func newREST(api *url.URL, token string) *rest {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: attemptTimeout}).DialContext,
		TLSHandshakeTimeout: attemptTimeout,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     idleTimeout,
		ForceAttemptHTTP2:   true,
		// Every reply shares one HTTP/2 connection, so a dead one must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: attemptTimeout},
	}
	return &rest{
		client:        &http.Client{Transport: transport},
		api:           api,
		base:          api.String() + "/v" + discordgo.APIVersion,
		authorization: "Bot " + token,
	}
}

// A request can be sent any number of times.
type request struct {
	method, path string
	body         body
	patience     time.Duration
	answer       any // where to decode the answer, or nil
}

func (r *rest) get(ctx context.Context, path string, answer any) error {
	return r.do(ctx, request{method: http.MethodGet, path: path, patience: impatient, answer: answer})
}

// do sends a request, and again after a fault that may pass.
func (r *rest) do(ctx context.Context, req request) error {
	retry := backoff{first: firstRetry, most: impatient}
	for attempt := 1; ; attempt++ {
		err := r.attempt(ctx, req)
		if err == nil || attempt == maxAttempts || !mayPass(err) {
			return err
		}
		wait := max(retry.next(), refusal(err).RetryAfter)
		if wait > req.patience || !sleep(ctx, wait) {
			return err
		}
	}
}

func (r *rest) attempt(ctx context.Context, req request) error {
	upload := time.Duration(len(req.body.data)/slowestUpload) * time.Second
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout+upload)
	defer cancel()

	out, err := http.NewRequestWithContext(ctx, req.method, r.base+req.path, bytes.NewReader(req.body.data))
	if err != nil {
		return withoutAddress(err)
	}
	out.Header.Set("Authorization", r.authorization)
	out.Header.Set("User-Agent", userAgent)
	if req.body.contentType != "" {
		out.Header.Set("Content-Type", req.body.contentType)
	}
	response, err := r.client.Do(out)
	if err != nil {
		return withoutAddress(err)
	}
	defer response.Body.Close()
	return readAnswer(response, req.answer)
}

func readAnswer(response *http.Response, answer any) error {
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode >= http.StatusMultipleChoices {
		return newRefusal(response, data)
	}
	if answer == nil {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(data, answer)
	}
	if err != nil {
		return fmt.Errorf("reading Discord's answer: %w", err)
	}
	return nil
}

func newRefusal(response *http.Response, data []byte) *bot.DiscordError {
	var detail struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(data, &detail) // a proxy's error page is not JSON
	if detail.RetryAfter == 0 {
		detail.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	return &bot.DiscordError{
		Status:     response.StatusCode,
		Code:       detail.Code,
		RetryAfter: time.Duration(detail.RetryAfter * float64(time.Second)),
	}
}

// refusal returns Discord's refusal within err, or a zero one.
func refusal(err error) bot.DiscordError {
	if refused, ok := errors.AsType[*bot.DiscordError](err); ok {
		return *refused
	}
	return bot.DiscordError{}
}

// mayPass reports whether the same request could succeed later.
func mayPass(err error) bool {
	status := refusal(err).Status
	return status == 0 || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

// withoutAddress drops the URL from an HTTP client's error: it may hold an
// interaction's token or an attachment's signature.
func withoutAddress(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("reaching Discord: %w", err)
}

// route joins a path's segments, escaping each.
func route(segments ...string) string {
	var path strings.Builder
	for _, segment := range segments {
		path.WriteByte('/')
		path.WriteString(url.PathEscape(segment))
	}
	return path.String()
}
