# Turns the supervisor's words into Tcl values, and back.
namespace eval values {
    variable words {}
    variable at 0

    proc next_word {} {
        variable words
        variable at
        lindex $words [expr {[incr at] - 1}]
    }

    proc repeat {count script} {
        set items {}
        while {[incr count -1] >= 0} {lappend items [uplevel 1 $script]}
        return $items
    }

    proc next_length {} {string range [next_word] 1 end}

    proc next_value {} {
        set word [next_word]
        set rest [string range $word 1 end]
        switch [string index $word 0] {
            i - b - f {expr {$rest + 0}}
            s {encoding convertfrom utf-8 [binary decode hex $rest]}
            l {repeat $rest next_value}
            m {
                set members [dict create {*}[repeat [expr {2 * $rest}] next_value]]
                if {![dict exists $members {$cells}]} {return $members}
                set grid [dict create]
                foreach cell [dict get $members {$cells}] {dict set grid [join [lrange $cell 0 1] ,] [lindex $cell 2]}
                return $grid
            }
        }
    }

    proc next_value_words {} {
        variable words
        variable at
        set start $at
        next_value
        lrange $words $start $at-1
    }

    proc decode {given} {
        variable words $given
        variable at 0
        next_value
    }

    # The arguments are left as words, since a Tcl value does not say what it was made from.
    proc request {line} {
        variable words [split $line]
        variable at 0
        repeat [next_length] {
            set key [next_value]
            dict set request $key [expr {
                $key eq "calls" ? [repeat [next_length] {repeat [next_length] next_value_words}] : [next_value]
            }]
        }
        return $request
    }

    proc rank_of {words} {llength [lmap word $words {if {![string match l* $word]} break}]}
    proc text {value} {return s[binary encode hex [encoding convertto utf-8 $value]]}
    proc sequence {items} {return "l[llength $items] [join $items]"}
    proc object {members} {
        return "m[dict size $members] [join [lmap {key words} $members {string cat k$key { } $words}]]"
    }

    # How the interpreter holds a value at present, which is the only sign of what the answer meant by it.
    proc held_as {value} {lindex [split [tcl::unsupported::representation $value]] 3}

    proc encode_scalar {value} {
        set held [held_as $value]
        if {$held in {int wideInt bignum double} && ![catch {expr {$value + 0}} number] && $number eq $value} {
            return [expr {$held eq "double" ? "f" : "i"}]$number
        }
        if {[string match "apply \{*" $value]} {return [object [list {$} kfunction min i0 max n text [text $value]]]}
        text $value
    }

    proc encode_dictionary {value} {
        set members [lmap {key item} $value {
            set encode [expr {[regexp {^\d+,\d+$} $key] ? "encode_scalar" : "encode_as_held"}]
            string cat [text $key] { } [$encode $item]
        }]
        return "d[dict size $value] [join $members]"
    }

    proc encode_as_held {value} {
        if {[held_as $value] ne "list"} {return [encode $value 0]}
        sequence [lmap item $value {encode_as_held $item}]
    }

    proc encode {value rank} {
        set held [held_as $value]
        if {$rank == 0} {
            if {$held eq "dict"} {return [encode_dictionary $value]}
            return [encode_scalar $value]
        }
        if {$held ni {list dict} && ([regexp {[\n,]} $value] || ![string is list $value])} {return [text $value]}
        sequence [lmap item $value {encode $item [expr {$rank - 1}]}]
    }
}
