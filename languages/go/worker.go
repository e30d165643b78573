// Calls the answer for each request. See docs/reference/adding-a-language.md.
package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"

	"./answer"
)

const stackBytes = 128 << 20
const deepestType = 12

var bigType = reflect.TypeOf(big.Int{})
var errorType = reflect.TypeOf((*error)(nil)).Elem()

// A variable is listed by its address, since the answer may assign to it.
func function(index int) reflect.Value {
	return reflect.Indirect(reflect.ValueOf(answer.CaddieFunctions[index]))
}

// A last result that is an error is raised, or dropped if it is nil. Several others are a list.
func resultOf(results []reflect.Value) reflect.Value {
	if last := len(results) - 1; last > 0 && results[last].Type() == errorType {
		if !results[last].IsNil() {
			panic(results[last].Interface())
		}
		results = results[:last]
	}
	if len(results) == 0 {
		return reflect.Value{}
	}
	if len(results) == 1 {
		return results[0]
	}
	items := make([]interface{}, len(results))
	for i, result := range results {
		items[i] = result.Interface()
	}
	return reflect.ValueOf(items)
}

func serve(value reflect.Value, words []string) (reply string) {
	defer func() {
		if raised := recover(); raised != nil {
			reply = "m1 kerror " + textWord(fmt.Sprintf("panic: %v", raised))
		}
	}()
	wantsValue, wantsArguments := words[2] == "b1", words[3] == "b1"
	take, _ := strconv.Atoi(words[4][1:])

	in := reader{words: words[5:]}
	var arguments []reflect.Value
	var forms []form
	resultForm := map[string]form{"text": asStrings}[answer.CaddieResult]
	for value.Kind() == reflect.Func {
		start := len(arguments)
		for i := 0; i < value.Type().NumIn(); i++ {
			in.form = asNumbers
			arguments = append(arguments, in.read(value.Type().In(i)))
			forms = append(forms, in.form)
			if answer.CaddieResult == "grid" && in.form != asNumbers { // It is given back as it was given.
				resultForm = asStrings
			}
		}
		call := value.Call
		if value.Type().IsVariadic() {
			call = value.CallSlice
		}
		value = resultOf(call(arguments[start:]))
	}

	isTruthy := value.IsValid() && value.Interface() == interface{}(true)
	if !wantsValue {
		value = reflect.Value{}
	}
	if !wantsArguments {
		arguments = nil
	}
	out := writer{form: resultForm}
	hasMore := out.writeIfReadable(value, take)
	out.add("kmore " + booleanWords[hasMore] + " karguments l" + strconv.Itoa(len(arguments)))
	for i, argument := range arguments {
		out.form = forms[i]
		out.writeIfReadable(argument, -1)
	}
	return "m4 ktruthy " + booleanWords[isTruthy] + " kvalue" + string(out.words)
}

// In JSON, as its kind and then its parts. A function's are its parameters and its results.
func describe(described reflect.Type, depth int) string {
	list := func(count int, at func(int) reflect.Type) string {
		parts := make([]string, count)
		for i := range parts {
			parts[i] = describe(at(i), depth+1)
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	switch kind := described.Kind(); {
	case depth > deepestType || kind == reflect.Interface && described.NumMethod() > 0:
		return `["other"]`
	case described == bigType:
		return `["big.Int"]`
	case kind == reflect.Func:
		return fmt.Sprintf(`["func",%s,%s]`, list(described.NumIn(), described.In), list(described.NumOut(), described.Out))
	case kind == reflect.Array:
		return fmt.Sprintf(`["array",%s,%d]`, describe(described.Elem(), depth+1), described.Len())
	case kind == reflect.Slice || kind == reflect.Ptr || kind == reflect.Chan:
		return fmt.Sprintf(`["%s",%s]`, kind, describe(described.Elem(), depth+1))
	default:
		return fmt.Sprintf(`["%s"]`, kind)
	}
}

// Given a file's name, it only writes there a line for the type of each function.
func main() {
	if len(os.Args) > 1 {
		lines := ""
		for index := range answer.CaddieFunctions {
			lines += describe(function(index).Type(), 0) + "\n"
		}
		os.WriteFile(os.Args[1], []byte(lines), 0o600)
		return
	}
	debug.SetMaxStack(stackBytes)
	requests, replies := bufio.NewReader(os.NewFile(3, "requests")), os.NewFile(4, "replies")
	for reply := "m0"; ; {
		replies.WriteString(reply + "\n")
		request, failure := requests.ReadString('\n')
		if failure != nil {
			return
		}
		words := strings.Fields(request)
		index, _ := strconv.Atoi(words[0][1:])
		reply = serve(function(index), words)
	}
}
