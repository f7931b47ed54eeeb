"""Tables of four on real websockets, served by Dédo and by two baselines."""
