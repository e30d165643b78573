package main

import (
	"encoding/hex"
	"math/big"
	"reflect"
	"strconv"
)

// What bytes and runes stand for, which their types do not say.
type form int

const (
	asNumbers form = iota
	asCharacters
	asStrings
)

// Makes a request's words into values. They have been checked against the types.
type reader struct {
	words []string
	form  form // Of the latest text.
}

// For a parameter that takes anything, by the word's tag.
var usualTypes = map[byte]interface{}{'i': 0, 'f': 0.0, 'b': false, 's': "", 'l': []interface{}{}}

func (in *reader) read(wanted reflect.Type) reflect.Value {
	value := reflect.New(wanted).Elem()
	tag, rest := in.words[0][0], in.words[0][1:]
	switch {
	case wanted.Kind() == reflect.Ptr:
		value.Set(in.read(wanted.Elem()).Addr())
		return value
	case wanted.Kind() == reflect.Interface && tag != 'n':
		value.Set(in.read(reflect.TypeOf(usualTypes[tag])))
		return value
	}
	in.words = in.words[1:]
	switch tag {
	case 'c':
		in.form = asCharacters
		fallthrough
	case 'i':
		setInteger(value, rest)
	case 'f':
		number, _ := strconv.ParseFloat(rest, 64)
		value.SetFloat(number)
	case 'b':
		value.SetBool(rest == "1")
	case 's':
		in.form = asStrings
		text, _ := hex.DecodeString(rest)
		value.Set(reflect.ValueOf(string(text)).Convert(wanted))
		// With no spare capacity, as a literal has none: what `append` does to other slices depends on it.
		if wanted.Kind() == reflect.Slice {
			value.SetCap(value.Len())
		}
	case 'l':
		count, _ := strconv.Atoi(rest)
		in.readItems(value, count)
	}
	return value
}

func setInteger(value reflect.Value, digits string) {
	if number, _ := new(big.Int).SetString(digits, 10); value.Type() == bigType {
		value.Set(reflect.ValueOf(*number))
	} else if value.CanInt() {
		value.SetInt(number.Int64())
	} else {
		value.SetUint(number.Uint64())
	}
}

func (in *reader) readItems(value reflect.Value, count int) {
	item := value.Type().Elem()
	if value.Kind() == reflect.Slice {
		value.Set(reflect.MakeSlice(value.Type(), count, count))
	}
	if value.Kind() != reflect.Chan {
		for i := 0; i < count; i++ {
			value.Index(i).Set(in.read(item))
		}
		return
	}
	channel := reflect.MakeChan(reflect.ChanOf(reflect.BothDir, item), count)
	for i := 0; i < count; i++ {
		channel.Send(in.read(item))
	}
	channel.Close()
	value.Set(channel)
}
