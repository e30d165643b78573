% The next line without its newline; empty at the end. `fgetl` would wait for the character after it.
function line = caddie_read_line(file)
  line = fscanf(file, "%[^\n]", "C");
  fread(file, 1);
end
