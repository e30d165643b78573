caddie_layer(judge caddie_answer caddie_sandbox caddie_reference Threads::Threads)
