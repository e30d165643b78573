package main

import (
	"encoding/hex"
	"fmt"
	"math/big"
	"os"
	"reflect"
	"sort"
	"strconv"
)

var mostItems, _ = strconv.Atoi(os.Getenv("CADDIE_MOST_ITEMS"))
var mostLevels, _ = strconv.Atoi(os.Getenv("CADDIE_MOST_LEVELS"))
var booleanWords = map[bool]string{false: "b0", true: "b1"}

// Writes values as the words of a reply, each after a space.
type writer struct {
	words     []byte
	form      form
	itemsLeft int
}

func textWord(text string) string {
	return "s" + hex.EncodeToString([]byte(text))
}

func (out *writer) add(word string) {
	out.words = append(append(out.words, ' '), word...)
}

// Gives whether a channel had all the `take` items.
func (out *writer) writeIfReadable(value reflect.Value, take int) bool {
	start := len(out.words)
	defer func() {
		if raised := recover(); raised != nil {
			out.words = out.words[:start]
			out.add("u" + textWord(fmt.Sprint(raised))[1:])
		}
	}()
	out.itemsLeft = mostItems
	isLazy := value.Kind() == reflect.Chan && take >= 0
	if isLazy {
		value = received(value, take)
	}
	out.write(value, 0)
	return isLazy && value.Len() == take
}

func received(channel reflect.Value, most int) reflect.Value {
	items := reflect.Zero(reflect.SliceOf(channel.Type().Elem()))
	for items.Len() < most {
		item, isOpen := channel.Recv()
		if !isOpen {
			break
		}
		items = reflect.Append(items, item)
	}
	return items
}

func isLetter(kind reflect.Kind) bool {
	return kind == reflect.Uint8 || kind == reflect.Int32
}

func (out *writer) write(value reflect.Value, depth int) {
	if out.itemsLeft--; out.itemsLeft < 0 || depth > mostLevels {
		panic("it holds itself, is too deep, or has too many items")
	}
	tag := "i"
	if out.form != asNumbers && isLetter(value.Kind()) && !(value.CanInt() && value.Int() < 0) {
		tag = "c"
	}
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		out.add("n")
	case kind == reflect.Bool:
		out.add(booleanWords[value.Bool()])
	case value.CanInt():
		out.add(tag + strconv.FormatInt(value.Int(), 10))
	case value.CanUint():
		out.add(tag + strconv.FormatUint(value.Uint(), 10))
	case value.CanFloat():
		out.add("f" + strconv.FormatFloat(value.Float(), 'g', -1, value.Type().Bits()))
	case kind == reflect.String:
		out.add(textWord(value.String()))
	case value.Type() == bigType:
		number := value.Interface().(big.Int)
		out.add("i" + number.String())
	case kind == reflect.Ptr || kind == reflect.Interface:
		out.write(value.Elem(), depth+1)
	case kind == reflect.Chan:
		out.write(received(value, mostItems), depth)
	case kind == reflect.Slice && out.form == asStrings && isLetter(value.Type().Elem().Kind()):
		out.write(value.Convert(reflect.TypeOf("")), depth)
	case kind == reflect.Slice || kind == reflect.Array:
		out.writeItems(value.Len(), value.Index, depth)
	case kind == reflect.Struct:
		out.writeItems(value.NumField(), value.Field, depth)
	case kind == reflect.Map:
		out.add("m" + strconv.Itoa(value.Len()))
		keys := value.MapKeys() // Sorted, so that equal maps are written alike.
		sort.Slice(keys, func(a, b int) bool { return fmt.Sprint(keys[a]) < fmt.Sprint(keys[b]) })
		for _, key := range keys {
			out.add(textWord(fmt.Sprint(key)))
			out.write(value.MapIndex(key), depth+1)
		}
	default:
		out.add("m2 k$ " + textWord(kind.String()) + " ktext " + textWord(fmt.Sprint(value)))
	}
}

func (out *writer) writeItems(count int, at func(int) reflect.Value, depth int) {
	out.add("l" + strconv.Itoa(count))
	for i := 0; i < count; i++ {
		out.write(at(i), depth+1)
	}
}
