package discordtest

import (
	"net/http"
	"net/url"
)

// Signature is in the query of every attachment's URL. Like a token, it must not be logged.
const Signature = "fake-url-signature"

// Upload stores a file, and returns the value to give an attachment option:
//
//	ann.Run("/diary import file:" + discord.Upload("diary.csv", data))
func (s *Server) Upload(name string, data []byte) (id string) {
	id = s.NewID()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.uploads[id] = File{Name: name, Data: data}
	return id
}

func (s *Server) attachment(id string, file File) object {
	address := s.http.URL + "/attachments/" + id + "/" + url.PathEscape(file.Name) + "?hm=" + Signature
	return object{"id": id, "filename": file.Name, "size": len(file.Data), "url": address, "proxy_url": address}
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		s.tb.Error("the bot sent its token with a download")
	}
	s.mu.Lock()
	file, ok := s.uploads[r.PathValue("id")]
	s.mu.Unlock()
	if !ok || r.URL.Query().Get("hm") != Signature {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(file.Data) // the bot may stop reading
}
