package diary

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"
)

const (
	zipMagic      = "PK\x03\x04"
	zipEntryMagic = "PK\x01\x02"
	zipEncrypted  = 1 // a bit of an entry's flags
)

// readArchive reads a workbook, which is itself a ZIP, or a ZIP of files.
func (r *reader) readArchive(data []byte) error {
	archive, err := r.openArchive(data)
	if err != nil {
		return err
	}
	if isWorkbook(archive) {
		return r.readWorkbook(archive, "")
	}
	for _, file := range archive.File {
		if err := r.readEntry(file); err != nil {
			return err
		}
	}
	return nil
}

// openArchive charges the sizes that the entries declare, before any is
// unpacked. Package zip fails an entry that turns out larger.
func (r *reader) openArchive(data []byte) (*zip.Reader, error) {
	if bytes.Count(data, []byte(zipEntryMagic)) > maxArchiveEntries {
		return nil, errTooManySheets
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	for _, file := range archive.File {
		if file.Flags&zipEncrypted != 0 {
			return nil, errLocked
		}
		if err := r.unpacked.spend(int(min(file.UncompressedSize64, maxUnpackedBytes+1))); err != nil {
			return nil, err
		}
	}
	return archive, nil
}

func (r *reader) readEntry(file *zip.File) error {
	name := path.Base(strings.ReplaceAll(file.Name, `\`, "/"))
	// What macOS and Excel leave beside a file bears that file's extension.
	if strings.Contains(file.Name, "__MACOSX") || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") {
		return nil
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".csv", ".tsv", ".txt":
		return r.readSheet(textSheet(name, file.Open))
	case ".xlsx", ".xlsm":
		return r.readPackedWorkbook(file, name)
	}
	return nil
}

func (r *reader) readPackedWorkbook(file *zip.File, name string) error {
	if file.UncompressedSize64 > MaxFileBytes {
		return refusal("A workbook in that ZIP is larger than 10 MiB." + inParts)
	}
	packed, err := file.Open()
	if err != nil {
		return err
	}
	defer packed.Close()
	data, err := io.ReadAll(packed)
	if err != nil {
		return err
	}
	archive, err := r.openArchive(data)
	if err != nil {
		return err
	}
	return r.readWorkbook(archive, name)
}
