<?=$s=trim(fgets(STDIN)),$s;
