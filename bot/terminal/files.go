package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// attach makes an attachment whose address is the file's path.
func attach(path string) (*discordgo.MessageAttachment, error) {
	path = strings.Trim(path, `"'`)
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return nil, typo("There is no file at " + path + ".")
	}
	return &discordgo.MessageAttachment{URL: path, Filename: info.Name(), Size: int(info.Size())}, nil
}

// Download reads a file that was attached.
func (t *Terminal) Download(_ context.Context, path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

func (t *Terminal) save(files []*discordgo.File) error {
	for _, attached := range files {
		file, err := createNew(filepath.Join(t.config.Folder, attached.Name))
		if err == nil {
			_, err = io.Copy(file, attached.Reader)
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			return typo(fmt.Sprintf("Cannot save %s: %v.", attached.Name, err))
		}
		t.note("Saved " + file.Name())
	}
	return nil
}

// createNew numbers the name rather than overwrite a file.
func createNew(path string) (*os.File, error) {
	const private = 0o600
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, private)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
