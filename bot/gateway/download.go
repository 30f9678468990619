package gateway

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	downloadTimeout = 30 * time.Second
	maxRedirects    = 5
)

var (
	errForeignHost = errors.New("the attachment is not on one of Discord's hosts")
	errRedirects   = errors.New("the attachment's address redirects too often")
)

// Download fetches up to limit+1 bytes of an attachment. It sends no token,
// and neither goes nor follows a redirect to a host that is not Discord's.
func (g *Gateway) Download(ctx context.Context, address string, limit int64) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !isAttachmentHost(req.URL, g.rest.api) {
		return nil, errForeignHost
	}
	req.Header.Set("User-Agent", userAgent)
	client := http.Client{Transport: g.rest.client.Transport, Timeout: downloadTimeout, CheckRedirect: g.checkRedirect}
	response, err := client.Do(req)
	if err != nil {
		return nil, withoutAddress(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, newRefusal(response, nil)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	if err != nil {
		return nil, fmt.Errorf("downloading an attachment: %w", err)
	}
	return data, nil
}

func (g *Gateway) checkRedirect(next *http.Request, earlier []*http.Request) error {
	switch {
	case !isAttachmentHost(next.URL, g.rest.api):
		return errForeignHost
	case len(earlier) > maxRedirects:
		return errRedirects
	}
	return nil
}

// isAttachmentHost accepts Discord's own hosts, and the very host and port of
// an API that stands in for Discord's.
func isAttachmentHost(address, api *url.URL) bool {
	if address.User != nil {
		return false
	}
	switch strings.ToLower(address.Host) {
	case "cdn.discordapp.com", "media.discordapp.net":
		return address.Scheme == "https"
	case strings.ToLower(api.Host):
		return address.Scheme == api.Scheme && api.String() != defaultAPIURL
	}
	return false
}
