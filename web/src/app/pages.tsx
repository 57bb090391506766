/** Every page but the front one. A new first path segment also goes in `public/pages.json`, or the server answers it with 404. */
import { lazy } from 'react';
import { Route } from 'react-router';
import { NotFound } from './NotFound';

const GamePage = lazy(() => import('../features/setup/GamePage'));
const RulesPage = lazy(() => import('../features/setup/RulesPage'));
const LobbyPage = lazy(() => import('../features/lobby/LobbyPage'));
const YourGamesPage = lazy(() => import('../features/lobby/YourGamesPage'));
const JoinPage = lazy(() => import('../features/lobby/JoinPage'));
const SignInPage = lazy(() => import('../features/account/SignInPage'));
const RegisterPage = lazy(() => import('../features/account/RegisterPage'));
const ResetPage = lazy(() => import('../features/account/ResetPage'));
const AccountPage = lazy(() => import('../features/account/AccountPage'));
const PrivacyPage = lazy(() => import('../features/account/PrivacyPage'));
const TermsPage = lazy(() => import('../features/account/TermsPage'));
const InboxPage = lazy(() => import('../features/account/InboxPage'));
const ShopPage = lazy(() => import('../features/shop/ShopPage'));
const FriendsPage = lazy(() => import('../features/friends/FriendsPage'));
const ConsolePage = lazy(() => import('../features/console/ConsolePage'));
const MapsPage = lazy(() => import('../features/maps/MapsPage'));
const MapPage = lazy(() => import('../features/maps/MapPage'));
const MapEditor = lazy(() => import('../features/maps/editor/EditorPage'));
const UnsubscribePage = lazy(() => import('../features/notifications/UnsubscribePage'));
const MatchPage = lazy(() => import('../features/queues/MatchPage'));
const LeaderboardsPage = lazy(() => import('../features/ratings/LeaderboardsPage'));
const TournamentsPage = lazy(() => import('../features/tournaments/TournamentsPage'));
const TournamentPage = lazy(() => import('../features/tournaments/TournamentPage'));
const LearnPage = lazy(() => import('../features/solo/lessons/LearnPage'));
const DailyPage = lazy(() => import('../features/solo/daily/DailyPage'));
const ChallengePage = lazy(() => import('../features/solo/daily/ChallengePage'));
const PuzzlesPage = lazy(() => import('../features/solo/puzzles/PuzzlesPage'));
const CampaignPage = lazy(() => import('../features/solo/campaign/CampaignPage'));
const PuzzlePage = lazy(() => import('../features/solo/puzzles/PuzzlePage'));
const HistoryPage = lazy(() => import('../features/history/HistoryPage'));
const ReplayPage = lazy(() => import('../features/replay/ReplayPage'));
const RecordPage = lazy(() => import('../features/replay/RecordPage'));
const InsightPage = lazy(() => import('../features/insight/InsightPage'));
const ProfilePage = lazy(() => import('../features/honours/ProfilePage'));
const AchievementsPage = lazy(() => import('../features/honours/AchievementsPage'));
const TablePage = lazy(() => import('../features/table/TablePage'));

/** Between the header and the footer. */
export const framed = (
  <>
    <Route path="lobby" element={<LobbyPage />} />
    <Route path="games" element={<YourGamesPage />} />
    <Route path="match/:game?" element={<MatchPage />} />
    <Route path="leaderboards/:game?" element={<LeaderboardsPage />} />
    <Route path="tournaments" element={<TournamentsPage />} />
    <Route path="tournaments/:id" element={<TournamentPage />} />
    <Route path="history" element={<HistoryPage />} />
    <Route path="join/:code?" element={<JoinPage />} />
    <Route path="sign-in" element={<SignInPage />} />
    <Route path="register" element={<RegisterPage />} />
    <Route path="reset" element={<ResetPage />} />
    <Route path="account" element={<AccountPage />} />
    <Route path="privacy" element={<PrivacyPage />} />
    <Route path="terms" element={<TermsPage />} />
    <Route path="inbox" element={<InboxPage />} />
    <Route path="learn" element={<LearnPage />} />
    <Route path="daily" element={<DailyPage />} />
    <Route path="daily/:game" element={<ChallengePage />} />
    <Route path="puzzles/:game?" element={<PuzzlesPage />} />
    <Route path="campaign/:game?" element={<CampaignPage />} />
    <Route path="shop/:tab?" element={<ShopPage />} />
    <Route path="u/:id?" element={<ProfilePage />} />
    <Route path="u/:id/achievements" element={<AchievementsPage />} />
    <Route path="achievements" element={<AchievementsPage />} />
    <Route path="friends" element={<FriendsPage />} />
    <Route path="console/:panel?" element={<ConsolePage />} />
    <Route path="maps" element={<MapsPage />} />
    <Route path="maps/:id" element={<MapPage />} />
    <Route path="unsubscribe" element={<UnsubscribePage />} />
    <Route path=":game" element={<GamePage />} />
    <Route path=":game/rules" element={<RulesPage />} />
    <Route path="*" element={<NotFound />} />
  </>
);

/** With the whole screen to themselves. */
export const bare = (
  <>
    <Route path="puzzles/:game/:id" element={<PuzzlePage />} />
    <Route path="maps/:id/edit" element={<MapEditor />} />
    <Route path="t/:id" element={<TablePage />} />
    <Route path="t/:id/insight" element={<InsightPage />} />
    <Route path="replay" element={<RecordPage />} />
    <Route path="replay/:id" element={<ReplayPage />} />
  </>
);
