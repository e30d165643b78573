tio: c-tcc
flags_field: cflags
flags: [-lm]
