# C++ runs only as a program, so the header and footer read the board and print the result.
header: |
  #include <iostream>
  #include <string>
  #include <vector>
  auto winner =
footer: |
  ;
  int main() {
    std::vector<std::string> rows;
    for (std::string line; std::getline(std::cin, line);) {
      rows.emplace_back();
      for (char cell : line) if (cell != ' ') rows.back() += cell;
    }
    std::cout << char(winner(rows));
  }
