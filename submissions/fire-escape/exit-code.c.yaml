result: {from: exit-code}
