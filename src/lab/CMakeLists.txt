if(TARGET caddie_judge)
  caddie_layer(lab caddie_judge)
endif()
