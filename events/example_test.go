package events_test

import (
	"fmt"
	"time"

	"cardroom.example/cardroom.git/events"
)

// A message is read from the log, and checked against the one before.
func Example() {
	message, err := events.DecodeMessage([]byte(`{"format":1,
		"prev":"0000000000000000000000000000000000000000000000000000000000000000",
		"commands":[{"id":"sample","digest":"","events":[
			{"seq":1,"time":"2027-01-08T19:00:00Z","kind":"club.founded","v":1,"by":"director","data":{"id":"sample"}},
			{"seq":2,"time":"2027-01-08T19:00:00Z","kind":"player.added","v":1,"by":"director","data":{"player":1,"name":"Ann"}}]}]}`))
	if err != nil {
		panic(err)
	}
	for e := range message.Events() {
		if added, ok := e.Fact.(events.PlayerAdded); ok {
			fmt.Println(e.Seq, added.Name)
		}
	}
	head, err := events.Head{}.Then(message)
	fmt.Println(head.Seq, err)
	_, err = head.Then(message)
	fmt.Println(err)
	// Output:
	// 2 Ann
	// 2 <nil>
	// refused: It does not hold the hash of the message before it, so one of the two has been changed.
}

func ExampleEvent_Encode() {
	e := events.Event{Seq: 3, Time: time.Now(), By: events.ByDirector, Fact: events.PlayerRenamed{Player: 1, Name: "Ann Li"}}
	if err := e.Encode(); err != nil {
		panic(err)
	}
	fmt.Println(e.Kind, e.Version, string(e.Data))
	// Output: player.renamed 1 {"player":1,"name":"Ann Li"}
}

// A receipt is read as people copy it down.
func ExampleParseReceipt() {
	fmt.Println(events.ParseReceipt("7kq2 m9xd 4trb h3vn"))
	// Output: 7KQ2-M9XD-4TRB-H3VN true
}
