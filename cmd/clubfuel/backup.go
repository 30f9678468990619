package main

import (
	"context"
	"fmt"

	"clubfuel/sessions"
)

func backup(ctx context.Context, c config, dest string) error {
	fmt.Println("Database:", c.database)
	if err := sessions.Backup(ctx, c.database, dest); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Println("Copied to", dest+". It holds every diary, so keep it private.")
	return nil
}
