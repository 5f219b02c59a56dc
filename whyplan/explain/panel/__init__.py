"""The Experts' Dialogue Game (Shaheen, Budzynska and Sierra): its protocol, artificial players and outcome."""
