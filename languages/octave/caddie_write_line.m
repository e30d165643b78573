function caddie_write_line(file, line)
  fputs(file, [line "\n"]);
  fflush(file);
end
