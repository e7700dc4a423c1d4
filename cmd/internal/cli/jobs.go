package cli

import "github.com/spf13/cobra"

// Help lists commands in the order in which they are added, so that "create" can come before "cancel".
func init() { cobra.EnableCommandSorting = false }

// rarelyNeeded is the heading of the last job in a help.
const rarelyNeeded = "Rarely needed:"

// A job is some commands that help lists together, under a heading.
type job struct {
	heading  string
	commands []*cobra.Command
}

func under(heading string, commands ...*cobra.Command) job { return job{heading, commands} }

// groupByJob returns a [group] that has too many commands for its help to give in one list.
func groupByJob(name, short string, jobs ...job) *cobra.Command {
	var headings []*cobra.Group
	var commands []*cobra.Command
	for _, job := range jobs {
		headings = append(headings, &cobra.Group{ID: job.heading, Title: job.heading})
		for _, command := range job.commands {
			command.GroupID = job.heading
			commands = append(commands, command)
		}
	}
	cmd := group(name, short, commands...)
	cmd.AddGroup(headings...)
	return cmd
}
