# Serves calls to a function answer under the supervisor.
set folder [file dirname [info script]]
source $folder/values.tcl
source $folder/loader.tcl

proc describe {function} {
    dict with function {}
    set used [lmap other [loader::uses $function $::functions] {values::text $other}]
    set required [llength [lmap each $parameters {if {[llength $each] > 1 || $each eq "args"} break}]]
    set most [expr {[lindex $parameters end] eq "args" ? "n" : "i[llength $parameters]"}]
    values::object [list name [values::text $name] min i$required max $most uses [values::sequence $used]]
}

proc load_answer {request} {
    if {[set problem [loader::syntax_error]] ne ""} {return [list error [values::text $problem] syntax b1]}
    set ::functions [loader::functions [dict exists $request quiet]]
    set listed [values::sequence [lmap each $::functions {describe $each}]]
    list functions $listed only_definitions b[loader::only_defines]
}

# Gives the value, and the words of the arguments as they are afterwards.
proc invoke {function calls} {
    set value [dict get $function command]
    set afterwards {}
    foreach arguments $calls {
        set command [expr {[llength $afterwards] == 0 ? $value : [loader::command_of $value]}]
        set variables {}
        foreach words $arguments {
            set argument [values::decode $words]
            set index [llength $afterwards]
            if {[loader::takes_variable $function $index]} {
                answer eval [list set "argument $index" $argument]
                lappend variables $index $argument
                set argument "argument $index"
            }
            lappend command $argument
            lappend afterwards $words
        }
        set value [answer eval $command]
        foreach {index before} $variables {
            set now [answer eval [list set "argument $index"]]
            if {$now eq $before} continue
            lset afterwards $index [values::encode $now [values::rank_of [lindex $afterwards $index]]]
        }
    }
    list $value $afterwards
}

proc call_answer {request} {
    set request [dict merge {fresh 0 arguments 0 ignore_value 0} $request]
    if {[dict get $request fresh]} {loader::run 1}
    lassign [invoke [lindex $::functions [dict get $request function]] [dict get $request calls]] value arguments
    if {[dict get $request ignore_value]} {
        set words n
    } elseif {[dict exists $request rank]} {
        set words [values::encode $value [dict get $request rank]]
    } elseif {[dict exists $request take] || [lsearch -glob $arguments l*] >= 0} {
        # As a grid, a result is likely to have the form of the input.
        set words [values::encode_as_held $value]
    } else {
        set words [values::encode $value 0]
    }
    set is_truthy [expr {[string is double -strict $value] ? $value != 0 : [string is true -strict $value]}]
    set reply [list value $words truthy b$is_truthy]
    if {[dict get $request arguments]} {lappend reply arguments [values::sequence $arguments]}
    return $reply
}

set requests [open /dev/fd/3 r]
set replies [open /dev/fd/4 w]
while {[gets $requests line] >= 0} {
    set request [values::request $line]
    if {[catch {[expr {[dict exists $request op] ? "load_answer" : "call_answer"}] $request} reply]} {
        set reply [list error [values::text $reply]]
    }
    catch {flush stdout}
    puts $replies [values::object $reply]
    flush $replies
}
